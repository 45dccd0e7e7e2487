"""The app's icon: the settebello's sun on the green of the cloth."""

from .palette import PINE, RED
from .pen import box, document, inked, put
from .suits import coin


def icon(radius: float = 210, corner: float = 104) -> str:
    return document(
        512, 512, inked(0, box(0, 0, 512, 512, PINE, corner)), put(coin(RED), 256, 256, radius / 50, ink=6)
    )


def square_icon() -> str:
    """Opaque to its corners, with the coin inside a maskable icon's safe circle of radius 204."""
    return icon(190, 0)
