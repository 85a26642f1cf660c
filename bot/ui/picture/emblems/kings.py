"""Draw the four ghost kings as masks."""

from bot.ui.picture.art import palette as c
from bot.ui.picture.art.ornament import flame
from bot.ui.picture.art.paths import box
from bot.ui.picture.art.pen import Pen
from bot.ui.picture.emblems.features import fanged_mouth, glaring_eyes, pointed_ears, round_eyes, skull


def horned_king(pen: Pen) -> None:
    skin = ("#6fcf8a", "#23784c")
    pen.even(
        "M0 -26 Q18 -38 34 -30 L30 -23 Q44 -20 47 -8 L40 -8 Q49 6 45 18 L39 13 Q42 30 32 39 L29 32"
        "Q22 46 12 47 L10 43 L0 51",
        c.SOOT,
    )
    pointed_ears(pen.at(0, 2), 26, skin)
    pen.both.ring(33, 17, 5.5, c.GOLD, 2.2)
    pen.even("M0 -25 C20 -27 30 -14 28 4 C34 24 20 42 0 42", skin)
    pen.shape("M-9 -17 Q-9 -38 5 -54 Q3 -34 9 -17 Q0 -11 -9 -17 Z", c.BONE)
    pen.line("M-8 -25 Q0 -21 6.5 -25 M-6 -33 Q0 -30 5 -33 M-3 -41 L4 -40", c.OLD_GOLD, 1.1)
    pen.cord("M-9 -17 Q0 -11 9 -17", c.GOLD, 2.4)
    round_eyes(pen.at(0, 1), 13, 7, c.YELLOW)
    pen.both.shape("M3 -1 Q8 -14 18 -13 Q24 -14 28 -21 Q29 -8 19 -6 Q10 -6 3 -1 Z", c.WHITE, width=1.1)
    pen.both.line("M17 12 Q26 12 26 21", "#17543f", 1.4)
    fanged_mouth(pen.at(0, 26), 1.1)
    pen.even("M0 3 Q4 4 5 9 C13 10 10 18 4 16 L0 18", "#3fa468", width=1.2)
    pen.both.dot(5, 14, 1.5)


def drought_fiend(pen: Pen) -> None:
    """It has hair of fire, a face of cracked earth, and the eye on its crown that the old books describe."""
    for turn, scale in ((112, 0.36), (78, 0.44), (40, 0.48)):
        flame(pen.both.at(0, 4, 1, turn).at(0, -28, scale), ("#fff08c", "#ff8a1e"), c.WHITE)
    flame(pen.at(0, -29, 0.5), ("#fff08c", "#ff8a1e"), c.WHITE)
    pen.even("M0 -26 C22 -26 29 -8 26 6 L28 13 Q18 20 16 34 Q10 48 0 48", ("#e8bd7c", "#9a5a2c"))
    pen.line("M-20 -17 L-14 -12 L-17 -7 M-14 -12 L-8 -13 M19 -18 L15 -11 L9 -12 M15 -11 L21 -7", "#5b2410", 1)
    pen.both.line("M26 11 L18 14 L15 22 M18 14 L13 11 M5 47 L6 42 L11 40", "#5b2410", 1)
    pen.both.shape("M3 2 L23 -6 Q25 10 12 10 Q6 9 3 2 Z", "#38100e")
    pen.both.dot(13.5, 3.5, 4.4, "#ff6a1e")
    pen.both.dot(13.5, 3.5, 2.4, "#fff6c0")
    pen.even("M0 -23 Q10 -13 0 -4", c.WHITE)
    pen.dot(0, -13.5, 3.4, c.CINNABAR)
    pen.dot(0, -13.5, 1.4)
    pen.both.wash("M0.8 11 L5 18 L1 17 Z", c.INK)
    pen.even("M0 22 L13 22 Q12 40 0 41", ("#38100e", "#f0501e"))
    pen.both.shape("M0 22 L2 28 L4.5 22 L7 29 L9 22 L11 31 L13 22 Z", c.WHITE, width=0.7)
    pen.both.shape("M0 41 L2.5 35 L4.5 40 L7 33 L8.5 37 Z", c.WHITE, width=0.7)


def ghost_mother(pen: Pen) -> None:
    """Her nine children ring her white court face."""
    pen.even("M0 -26 C30 -28 30 6 28 20 Q30 36 38 44 Q18 52 0 49", c.SOOT)
    pen.even("M0 28 L10 28 Q24 34 28 47 Q14 51 0 51", c.PLUM)
    pen.both.cord("M11 31 L0 46", c.GOLD, 1.8)
    for child in range(9):
        turn = (child - 4) * 28
        head = pen.at(0, 0, 1, turn).at(0, -42, 1, -turn)
        head.both.shape("M2 -6 L6.5 -11 L6.5 -3 Z", c.BONE, width=0.8)
        head.disc(0, 0, 7.6, c.GHOST_FIRE)
        head.both.dot(3, -0.8, 1.6)
        head.oval(0, 3.6, 1.6, 1.4, c.BLOOD, None)
    pen.oval(0, -24, 15, 9, c.SOOT)
    pen.even("M0 -15 Q8 -8 19 -6 C22 18 9 35 0 35", (c.WHITE, "#dcd6f0"))
    pen.even("M0 -33 L5 -24 L14 -28 L14 -21 L25 -20 Q14 -12 0 -17", c.GILT, width=1.1)
    pen.disc(0, -22, 3, c.CINNABAR)
    pen.both.line("M24 -19 L25 2", c.GOLD, 1.1)
    pen.both.disc(25, 4, 2.4, c.CINNABAR)
    pen.both.wash("M3 8 Q8 -2 19 -3 Q20 14 11 17 Q6 14 3 8 Z", ("#e0406699", "#e0406610"))
    pen.both.shape("M4 8 Q9 2 17 2 Q13 10 4 8 Z", c.YELLOW, width=1.4)
    pen.both.oval(10.5, 5.6, 1.1, 2.6, c.INK, None)
    pen.both.brush("M3 2 Q8 -4 17 -4", c.INK, 1.8)
    pen.even("M0 -10 Q4 -4 0 -1", c.CINNABAR, None)
    pen.line("M-2 17 L0 18 L2 17", c.INK, 0.9)
    pen.even("M0 23 Q3 21.5 9 21.5 Q5 29 0 28.5", c.CINNABAR, width=0.9)
    pen.both.shape("M3 24.5 L4.6 30.5 L6.2 23.6 Z", c.WHITE, width=0.6)


def demon_king(pen: Pen) -> None:
    """He has great horns, and a crown with a skull."""
    skin = ("#5a62c4", "#221f66")
    pen.even("M0 26 L30 20 L48 22 L42 30 L47 37 L36 39 Q20 52 0 51", c.GILT)
    pen.even("M0 -10 L30 -8 L39 10 L33 10 L37 26 L29 23 L27 39 L19 36 L12 48 L6 45 L0 54", c.LACQUER)
    pen.both.shape("M20 -20 C36 -20 42 -32 35 -51 C58 -34 52 -4 24 -4 Z", c.BONE)
    pen.both.line("M30 -21 L34 -6 M37 -27 L45 -16 M39 -35 L48 -30", c.OLD_GOLD, 1.1)
    pen.even("M0 -20 L25 -18 C31 8 27 26 16 35 Q8 42 0 42", skin)
    pen.both.wash("M2 6 Q8 -12 27 -12 Q28 6 20 12 Q10 14 2 6 Z", c.WHITE)
    pen.both.wash("M3 5 Q10 -5 25 -8 Q24 7 17 9 Q9 10 3 5 Z", c.INK)
    glaring_eyes(pen.at(0, 1.5), 14, "#ff5230", 0.9)
    pen.both.line("M21 16 Q27 18 23 25", c.GOLD, 1.4)
    fanged_mouth(pen.at(0, 27), 1.05)
    pen.even("M0 5 L3 9 C11 12 8 19 3 17 L0 19", c.GILT, width=1.1)
    pen.even("M0 -52 L7 -35 L15 -43 L18 -29 L27 -33 L26 -14 Q12 -18 0 -13", c.GILT)
    pen.both.at(18, -22, 1, 45).shape(box(-2.6, -2.6, 2.6, 2.6), c.CINNABAR, width=1)
    skull(pen.at(0, -24, 0.33))
