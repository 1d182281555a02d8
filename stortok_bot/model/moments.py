"""Points in time, as opposed to lengths of time."""

from typing import Annotated, TypeAlias

# Unix seconds. When the machine's clock is set back, every stored field of this type follows it.
Moment: TypeAlias = Annotated[float, "moment"]
