## The demo's people

demo-taoist = 道士
demo-apprentice = 道童
demo-hermit = 隱士
demo-monk = 和尚
demo-pilgrim = 香客
