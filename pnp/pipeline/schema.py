"""A JSON Schema of game files, for editors."""

from typing import Any

from pydantic.json_schema import models_json_schema

from pnp.definition.fields import spellings
from pnp.definition.source import FORMAT
from pnp.systems import SYSTEMS, system_named

_TEXT = {"type": ["string", "number", "boolean"]}  # `No` and `1984` are read as text
_FILE_KEYS = {
    "format": {"const": FORMAT},
    "extends": {
        "type": "string",
        "description": "A bundled game or a relative path, to lay this file over.",
    },
    "replace": {
        "type": ["array", "string"],
        "items": {"type": "string"},
        "description": "The top-level mappings that this file gives in full, so that none merges.",
    },
    "pack-for": {
        "type": "string",
        "description": "The game or earlier pack that these cases are for.",
    },
    "edition": {**_TEXT, "description": "The code on the box that this pack fits."},
    "seed": {"type": "integer", "description": "What pnp generate made this pack from."},
}


def _lenient(schema: Any) -> Any:
    """A file that extends another may leave any key out, or remove it with null."""
    if isinstance(schema, list):
        return list(map(_lenient, schema))
    if not isinstance(schema, dict):
        return schema

    def removable(part: Any) -> Any:
        return {"anyOf": [_lenient(part), {"type": "null"}]} if isinstance(part, dict) else part

    result: dict[str, Any] = {}
    for key, value in schema.items():
        if key == "properties":
            result[key] = {
                typed: removable(part) for name, part in value.items() for typed in spellings(name)
            }
        elif key == "additionalProperties":
            result[key] = removable(value)
        elif key not in ("required", "minProperties", "default"):
            result[key] = _TEXT["type"] if (key, value) == ("type", "string") else _lenient(value)
    return result


def schema() -> dict[str, Any]:
    models = {system: system_named(system).model for system in SYSTEMS}
    references, whole = models_json_schema([(model, "validation") for model in models.values()])
    definitions = {name: _lenient(part) for name, part in whole["$defs"].items()}
    for system, model in models.items():
        name = references[model, "validation"]["$ref"].rpartition("/")[2]
        definitions[name]["properties"] |= {**_FILE_KEYS, "system": {"const": system}}
    return {
        "$schema": "https://json-schema.org/draft/2020-12/schema",
        "title": "A pnp game or pack",
        "required": ["format"],
        "dependentRequired": {"replace": ["extends"]},
        "anyOf": list(references.values()),
        "$defs": definitions,
    }
