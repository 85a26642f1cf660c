## Commands. A name is at most 32 lower-case characters without spaces; a description at most 100.

command-fadao = Play 鬼戏·法驾道引, a deck-building game of Taoists and ghosts

command-start-name = start
command-start = Open a lobby here, or in a DM against the AI; as its host, begin the game
option-start-ai = How many AI players to seat
option-start-level = How well the AI plays
option-start-pace = Live, or slow over days
option-start-language = The board's language (by default the server's choice, else yours)
option-start-cards = The card set to play with

command-join-name = join
command-join = Join the lobby, or take a seat in the running game

command-leave-name = leave
command-leave = Leave the lobby, or hand your seat to an AI

command-board-name = board
command-board = Post the board again at the bottom of the channel

command-hand-name = hand
command-hand = See your hand and your moves, in private

command-buy-name = buy
command-buy = Buy a card from the public area
option-buy-card = The card, by name or place
option-buy-pay = The cards to spend, such as 7+3 (by default the best payment)

command-exorcise-name = exorcise
command-exorcise = Exorcise a ghost or a king
option-exorcise-card = The ghost, by name or stack number (by default the target)
option-exorcise-pay = The cards to spend, such as 8+6 (by default the best payment)

command-hero-name = hero
command-hero = Call a hero
option-hero-card = The hero, by name or place
option-hero-pay = The cards to spend, such as 7+3 (by default the best payment)

command-choose-name = choose
command-choose = Answer the open question
option-choose-cards = The cards, by name or number, such as 1+2+5; 0 for none

command-end-turn-name = end-turn
command-end-turn = End your turn
option-end-turn-confirm = End it even though you can still afford something

command-undo-name = undo
command-undo = Take back your last move

command-hint-name = hint
command-hint = Ask the AI what it would do

command-view-name = view
command-view = Look through a ghost stack, the log, a player's cards or your deck
option-view-what = What to look at

command-stop-name = stop
command-stop = Stop this game, or ask the table to agree to that

command-seat-name = seat
command-seat = Pause, be away, deal with an absent player, take a seat, or resign

command-seat-skip-name = skip
command-seat-skip = Skip the turn of a player who has been nudged

command-seat-replace-name = replace
command-seat-replace = Let an AI stand in for a player; in a lobby, remove them
option-seat-replace-player = Whose seat (by default the active player's)

command-seat-take-name = take
command-seat-take = Take your seat back, or ask for one that an AI plays
option-seat-take-seat = Which seat

command-rules-name = rules
command-rules = Read the rules
option-rules-topic = Which part

command-card-name = card
command-card = Look up a card
option-card-card = Its name in English, Chinese or pinyin

command-games-name = games
command-games = List your games, and whose turn it is

command-settings-name = settings
command-settings = Choose your language, DMs and tips

## Option names

option-name-ai = ai
option-name-level = level
option-name-pace = pace
option-name-language = language
option-name-cards = cards
option-name-card = card
option-name-pay = pay
option-name-confirm = confirm
option-name-what = what
option-name-player = player
option-name-seat = seat
option-name-topic = topic

## Choices, in commands and menus

choice-easy = Easy
choice-normal = Normal
choice-tough = Tough
choice-hard = Hard
choice-master = Master
choice-live = Live
choice-slow = Slow
choice-auto = Same as my Discord
choice-overview = Overview
choice-turn = A turn
choice-buying = Buying
choice-exorcism = Exorcism
choice-heroes = Heroes
choice-effects = Effects
choice-ending = The end and scoring
choice-table = Playing in Discord
option-start-mode = Siege: everyone on one side, against the ghost kings
option-start-difficulty = Of a siege, from 1 (gentle) to 5 (desperate)
option-name-mode = mode
option-name-difficulty = difficulty
choice-printed = Each for themselves
choice-siege = Siege
