def first_name(body_first_name: str | None, old_first_name: str) -> str:
    return old_first_name if body_first_name is None else body_first_name
