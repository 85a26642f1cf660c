command-tutorial-name = 教學
command-tutorial = 花五分鐘學會怎麼玩，只有你看得到

tutorial-title = 第 { $number }/{ $count } 課
tutorial-welcome = 驅散鬼怪就能得 ⭐ 分，先得置辦法器。
tutorial-again = ↩️ 這樣就無法完成了。牌已經擺回原樣，再試一次吧。
tutorial-go-on = 很好，還差一步。
tutorial-complete-title = 可以下山了
tutorial-complete =
    第四位鬼王被驅散，遊戲立即結束；公共牌庫翻完，則玩完這一輪結束。⭐ 最多的人獲勝，自己牌上的分數也算。

    找個 AI 對手，或是揪朋友開一局吧。

lesson-buy =
    物品靠 🔥 效能付帳，多付不找零。拂塵要 🪙8，你的兩張物品加起來是 10。
    👉 **換取拂塵**
learned-buy = ✅ 換到的牌，重洗牌組後就能抽到。
lesson-one-card =
    單張牌就夠付時，不能再搭別的牌：在 **付法** 裡選如意加寶葫蘆會被拒絕。
    👉 **把兩把拂塵都換到手**
learned-one-card = ✅ 只要付得起，一回合行動幾次都行。
lesson-end-turn =
    只剩一個寶葫蘆，什麼都換不了。回合結束時棄掉手牌，再抽五張。
    👉 **結束回合**
learned-end-turn = ✅ 每回合開始時，公共牌區補滿五張。
lesson-swap =
    公共牌區本來就是滿的，必須換掉其中三張。
    👉 **按藍色按鈕**，或是自己選三張。
learned-swap = ✅ 翻出的水鬼壓到了自己的鬼王區上。
lesson-order =
    現在你有 🔶 法器了。🔥 效能不低於 🛡️ 就能驅散，但必須從 ① 區最上面開始。
    👉 **先驅散遊魂，再驅散它底下的鬼王**
learned-order = ✅ 拿下一位鬼王，下一區隨之開放。
lesson-thunder =
    ② 區的鬼王打不動。但有五雷符 ⚡ 參與，任何一區最上面的小鬼都能驅散。
    👉 **驅散 ③ 區的殭屍**
learned-thunder = ✅ 五雷符能跨區打小鬼，但不能跨區打鬼王。
lesson-hero =
    你的拂塵對付促狹鬼還差一點。付出代價就能請 🧙 英雄幫忙，每位每回合一次。
    👉 **請出鍾馗，再驅散促狹鬼**
learned-hero = ✅ 鍾馗翻面了，下個回合才能再請。
lesson-bag =
    手上沒有法器？乾坤袋 👝 換到後直接進手牌，可以當物品，也可以當法器。
    👉 **換取乾坤袋，再用它驅散小鬼**
learned-bag = ✅ 乾坤袋會留在你的牌組裡，之後還能用。
