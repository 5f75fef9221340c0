"""Whether dice can show a board, independent of the package."""

NEW = (
    "aaeegn abbjoo achops affkps aoottw cimotu deilrx delrvy "
    "distty eeghnw eeinsu ehrtvw eiosst elrtty himnuq hlnnrz"
)
NEW_DICE = [["qu" if face == "q" else face for face in die] for die in NEW.split()]


def can_show(dice, board):
    showing = {}

    def place(tile, tried):
        for number, die in enumerate(dice):
            if tile in die and number not in tried:
                tried.add(number)
                if number not in showing or place(showing[number], tried):
                    showing[number] = tile
                    return True
        return False

    return all(place(tile, set()) for row in board for tile in row)
