refuse-set-too-heavy = This game’s card set makes that too slow to work out. The game itself is not affected, and a set with fewer draws and abilities would be quicker.
