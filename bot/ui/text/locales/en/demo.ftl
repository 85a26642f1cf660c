## The demo's people

demo-taoist = Taoist
demo-apprentice = Apprentice
demo-hermit = Hermit
demo-monk = Monk
demo-pilgrim = Pilgrim

## The demo's page. Its words are plain text.

demo-about = The real bot, on a pretend Discord server that runs on this computer.
demo-welcome-channel = Use the buttons below, or type / for the commands.
demo-welcome-dm = During a game, the bot sends your hand here.
demo-dm = DM
demo-menu = People, clock and language
demo-play-as = Play as
demo-play-as-help = Be someone else to take a second seat.
demo-clock = Move the clock on
demo-skip-minutes = +2 min
demo-skip-hour = +1 hour
demo-skip-day = +1 day
demo-language = Language
demo-language-help = A table that is open keeps its own language.
demo-placeholder = Message, or / for a command
demo-commands = Commands
demo-send = Send
demo-newest = Newest messages
demo-only-you = Only you can see this
demo-dismiss = Dismiss
demo-thinking = Thinking…
demo-used = used
demo-app = APP
demo-select = Select
demo-close = Close
demo-ended = The demo has ended. Run it again to play on.
demo-changed = That message has just changed. Try again.
demo-no-command = There is no command { $typed }. Type / to see them all.
demo-option-missing = This command needs its option “{ $option }”.
demo-option-invalid = “{ $option }” takes one of these: { $allowed }
demo-true = True
demo-false = False
