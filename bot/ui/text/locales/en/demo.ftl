## The demo's people

demo-taoist = Taoist
demo-apprentice = Apprentice
demo-hermit = Hermit
demo-monk = Monk
demo-pilgrim = Pilgrim
