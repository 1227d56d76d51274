from playact.cli import main

main(prog_name="playact")
