## 選擇和輸入時間

draft-day = 日期
draft-time = 時間
draft-minutes = 分鐘
draft-minutes-past = { $minutes ->
    [0] 整點
   *[other] { $minutes } 分
}
draft-zone = 時區
zone-label = { $city }（現在 { $time }）

refuse-unknown-time = 看不懂「{ $typed }」是什麼時間。可以寫 `週五晚上8點`、`明天 20:00`、`12月30日 19:30` 或 `兩小時後`。
refuse-time-too-long = 時間最多 { $most } 個字元。可以寫 `週五晚上8點` 或 `12月30日 19:30`。
refuse-time-repeats = 只能每週重複一次，例如 `每週五晚上8點`。
refuse-time-of-day = 幾點？請補上，例如 `週五晚上8點` 或 `12月30日 19:30`。
refuse-time-which-day = 星期幾？請補上，例如 `下週五晚上8點` 或 `每週五晚上8點`。
refuse-which-half = 是 `{ $morning }` 還是 `{ $evening }`？請寫其中一個，或加上「上午」「晚上」。
refuse-which-day = 是 `{ $first }` 還是 `{ $second }`？請寫你想要的那一個。
refuse-which-date = 「{ $typed }」可能是兩個不同的日期。請寫成 `2月3日` 這樣。
refuse-clocks-change = 那一晚要調整日光節約時間，所以可能是 `{ $first }` 或 `{ $second }`。請寫其中一個，或換個時間。
refuse-which-zone = 以哪個時區為準？請加上城市，例如 `台北時間週五晚上8點`。
refuse-unknown-zone = 無法從「{ $typed }」確定時區。請從建議中選擇，或輸入附近的大城市。
