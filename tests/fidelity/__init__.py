"""How closely a stand-in follows the real application: `python -m tests.fidelity`. See docs/fidelity.md."""
