## Choosing a card set

lobby-shipped-cards = Cards: { $name }
lobby-choose-cards = Choose the cards
card-of-set = { $name } set.
button-card-set = Cards
button-keep-cards = Back
about-set-standard = Plain cards, quick to learn. Best for a first game.
about-set-ghost-festival = Five schools of cards that combine, ghosts with weaknesses, and kings who change the rules while they reign.

## Schools

go-combinations = Schools
choice-schools = Schools and auras
rules-schools =
    In the **Ghost Festival** set, chosen in the lobby, each card for sale belongs to a **school**. Cards of one school work together, so collect one or two.

    ⚔️ **Sword**: stronger side by side.
    🌩️ **Thunder**: strikes past the first uncleared stack.
    🏮 **Lantern**: scores as you spend.
    🍑 **Offering**: great power, often only once.
    📜 **Rite**: rewards a thin deck and exact payment.

    Some ghosts have a **weakness**. The Drowned Ghost, for example, needs less power if you pay with a Lantern card.

    An **aura** is a rule that stays in force. The first king still standing **reigns**, and its aura holds for everyone. So does a ghost's while it is on top. Your own card's aura holds for you, wherever the card is.

    Each move on offer already counts all of this for you.
