from datetime import datetime


def memo_order(create_time: str) -> float:
    return -datetime.fromisoformat(create_time).timestamp()
