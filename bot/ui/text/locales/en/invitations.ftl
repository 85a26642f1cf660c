## The lobby's settings

button-arrange = Table settings
button-turn-clock = { $on ->
    [1] Turn clock: on
   *[0] Turn clock: off
}
button-invited-only = { $on ->
    [1] Invited only: on
   *[0] Invited only: off
}
lobby-turn-clock = ⏱️ { $pace ->
    [slow] Slow: 2 days
   *[live] Live: 3 minutes
} a turn. A late turn is skipped; two in a row seat an AI.
lobby-invited-only = 🔒 For invited people only
lobby-removed = { $mention }, you were removed from this lobby.
option-name-clock = clock
option-start-clock = A turn clock, which skips a late turn by itself
option-name-invited-only = invited-only
option-start-invited-only = Let only invited people join

## Invitations

option-name-with = with
option-start-with = Invite someone, and hold a seat for them
option-name-with-2 = with-2
option-start-with-2 = Invite a second person
option-name-with-3 = with-3
option-start-with-3 = Invite a third person
option-name-with-4 = with-4
option-start-with-4 = Invite a fourth person
button-invite = Invite
button-accept-invitation = Accept invitation
button-decline-invitation = Decline
button-withdraw-invitation = Withdraw: { $name }
invite-choose = Choose whom to invite…
invite-about = The lobby mentions whoever you invite, and holds their seat for { $pace ->
    [slow] 2 days
   *[live] 10 minutes
}.
invite-no-room = Every seat is taken or held. Free one to invite someone else.
invitations-sent = Invited. A seat is held for { $pace ->
    [slow] 2 days
   *[live] 10 minutes
}, or until you start.
invited-quietly = Not notified again, since an invitation here did so within the last day: { $names }. They can still accept.
lobby-invites = { $mentions }: { $name } invites you to a game.
lobby-all-answered = { $mention }, no invitation is open any more.
invited-until = ✉️ { $name } (invitation ends { $when })
invited-declined = ✖️ { $name } declined
invited-silent = ⌛ { $name } did not answer
refuse-invited-only = This table is for invited people only.
refuse-not-invited = That invitation is for someone else.
refuse-invitation-accepted = You have accepted already. **Leave** gives up a seat.
refuse-invitation-declined = You declined this invitation.
refuse-invitation-withdrawn = The host withdrew this invitation.
refuse-invitation-expired = This invitation has expired.
refuse-withdrawn-too-late = That invitation is no longer open. The lobby shows who has a seat.
refuse-invited-already = They have a seat or an invitation already.
refuse-too-many-invited = A table seats { $most }. Free seats here: { $free }.
refuse-seats-held = Of the { $most } seats, the last are held for invited people.
refuse-invite-removed = Someone who was removed from this lobby cannot be invited to it.
refuse-invite-bot = A bot cannot be invited. **Add AI** seats an opponent.
refuse-invite-self = You have a seat at your own table already.
refuse-invite-unseen = { $name } cannot see the place where this table is.
