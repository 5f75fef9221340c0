"""What the shapes of all replies have in common. Only the OpenAPI description uses shapes."""

from typing import Literal

from pydantic import BaseModel, ConfigDict, Field


class Shape(BaseModel):
    """Describes JSON that the library makes. The tests hold each reply against its shape."""

    model_config = ConfigDict(extra="forbid")


class Noted(Shape):
    notes: list[str] = Field([], description="Whatever was guessed or skipped.")


class Problem(Noted):
    """Why a request has no answer."""

    status: Literal["invalid", "timeout", "busy", "error"]
    message: str
