restore-notice = ↩️ **The bot's host restored a backup.** Games and events here go on from an earlier point. Moves, sign-ups and results after that point no longer count.
restore-lost-post = ↩️ This post no longer counts, because the bot's host restored a backup from before it.
