"""A language's code, such as de or de-AT."""

LANGUAGE_CODE = r"[A-Za-z]{2,3}([-_][A-Za-z0-9]{2,8}){0,2}"


def without_region(code: str) -> str:
    return code.partition("-")[0]
