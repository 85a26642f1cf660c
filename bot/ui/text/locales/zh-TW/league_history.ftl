## Confirming, agreeing and looking back

league-will-be-announced = 此操作會署上你的名字公告，並記入變更紀錄。
league-needs-agreement = 你也在參賽，所以須經 { $names } 同意，或由未參賽的主辦人同意。會在聯賽的頻道裡詢問他們。
league-act-done = ✅ 已完成並公告。
league-proposed = ⏳ 已發出請求。對方同意之前不會有任何改動。
league-proposal = 參賽的主辦人 { $by } 提議：
league-proposal-awaits = 須經 { $names } 同意，或由未參賽的主辦人同意。
league-you-agreed = ✅ 你已同意。
league-you-declined = 你已拒絕，一切保持不變。
league-agreed = { $names } 已同意。
league-approved = 另一位主辦人 { $other } 已同意。
league-declined = { $other } 否決了 { $by } 的提議，一切不變。提議是：
league-result-before = 原為：{ $result }
league-result-after = 改為：{ $result }
league-history-empty = 主辦人還沒有做過任何改動。
button-league-history = 變更紀錄
button-league-propose = 徵求同意
button-league-agree = 同意
button-league-decline = 拒絕

## Each act: its question, what follows from it, its entry in the history, and its button

league-ask-terms = 把賽制改成下面這樣？
league-effect-terms = 已報名的人仍在名單上。
league-done-terms = { $by } 更改了賽制：
button-league-do-terms = 更改

league-ask-schedule = 定在 { $time } 開賽？
league-effect-schedule = { $live ->
    [0] 到時第一輪會自動開始。
    *[other] 開賽前會通知所有人簽到。
    }
league-done-schedule = { $by } 把開賽時間定在 { $time }。
button-league-do-schedule = 確定時間

league-ask-move = 把聯賽改發到 { $channel }？
league-effect-move = 看得到該頻道的人都能看到參賽者和排名。
league-done-move = { $by } 把聯賽改發到了 { $channel }。
button-league-do-move = 改發

league-ask-start = 現在開賽？
league-effect-start = { $live ->
    [0] 報名隨即截止，並開出第一輪牌局。
    *[other] 會通知所有人簽到。人到齊就開賽，最遲 5 分鐘後由已簽到的人開賽。
    }
league-done-start = { $live ->
    [0] { $by } 宣布開賽。
    *[other] { $by } 宣布 5 分鐘內開賽。
    }
button-league-do-start = 開賽

league-ask-call-off = 取消本聯賽？
league-effect-call-off = 會通知所有已報名的人，並刪除報名名單。
league-done-call-off = { $by } 取消了聯賽。
button-league-do-call-off = 取消聯賽

league-ask-remove = 移除 { $name }？
league-effect-remove = { $begun ->
    [0] 對方會被移出報名名單，並收到通知。
    *[other] 對方進行中的牌局以棄權處理，且不計等級分。已有成績保留，但不再排名次，也不能再加入。
    }
league-done-remove = { $by } 把 { $name } 移出了聯賽。
button-league-do-remove = 移除

league-ask-extend = 把第 { $round } 輪延長到 { $time }？
league-effect-extend = 剩下的牌局都會得到這段時間。
league-done-extend = { $by } 把第 { $round } 輪延長到了 { $time }。
button-league-do-extend = 延長

league-ask-close-round = 立即結束第 { $round } 輪？
league-effect-close-round = 剩下的牌局由 AI 打完，不計等級分，也沒有人算棄權。有人還沒行動過的牌局算平手。
league-done-close-round = { $by } 提前結束了第 { $round } 輪，未打完的牌局不計等級分。
button-league-do-close-round = 結束本輪

league-ask-stop-game = 中止第 { $round } 輪第 { $table } 桌的牌局？
league-effect-stop-game = 沒有棄權的人算平手，不計等級分。
league-done-stop-game = { $by } 中止了第 { $round } 輪第 { $table } 桌的牌局。
button-league-do-stop-game = 中止牌局

league-ask-correct = 更正第 { $round } 輪第 { $table } 桌的結果？
league-effect-correct = 等級分和已排好的對戰不變。
league-done-correct = { $by } 更正了第 { $round } 輪第 { $table } 桌的結果。
button-league-do-correct = 更正

league-ask-add-round = 加賽第 { $round } 輪？
league-effect-add-round = { $live ->
    [0] 排名將重新開放，新的一輪隨即開始。
    *[other] 排名將重新開放，新的一輪 5 分鐘後開始。
    }
league-done-add-round = { $live ->
    [0] { $by } 加賽了第 { $round } 輪。
    *[other] { $by } 加賽了第 { $round } 輪，5 分鐘後開始。
    }
button-league-do-add-round = 加賽

league-ask-end = 就此結束本聯賽？
league-effect-end = 進行中的牌局將中止並算平手，不計等級分，排名就此確定。
league-done-end = { $by } 提前結束了聯賽。
button-league-do-end = 結束聯賽

## Each absence: its entry in the history, and what its notice adds

league-absence-not-checked-in = { $names } 沒有簽到，未能參賽。
league-advice-not-checked-in = 可以關注賽況，下次再來報名。
league-absence-gone = { $names } 已離開伺服器或無法在此遊戲，因此退出了聯賽。
league-advice-gone = 聯賽照常進行。
league-absence-too-few = 到場的不足兩人，聯賽未能開賽。
league-advice-too-few = 報名仍然有效，主辦人可以另定開賽時間。
league-absence-outage = 開賽時機器人不在線上，聯賽未能開賽。
league-advice-outage = 報名仍然有效，主辦人可以另定開賽時間。
league-absence-busy = { $names } 還在另一場即時局裡，第 { $round } 輪的牌桌須等候。
league-advice-busy = 請在 { $minutes } 分鐘內打完或離開那一局，否則本輪算缺席。
league-absence-no-show = { $names } 缺席了第 { $round } 輪，得 0 分。
league-advice-no-show = 你已暫時退賽，點 **我回來了** 即可恢復。
league-absence-last-no-show = { $names } 缺席了第 { $round } 輪，得 0 分。
league-advice-last-no-show = 這是最後一輪，之前的成績照算。
