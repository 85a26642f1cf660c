## /fadao-admin

command-admin = 管理本伺服器的法駕道引

command-admin-cards-name = 卡牌集
command-admin-cards = 新增、查看或移除本伺服器的自訂卡牌集
option-admin-cards-file = 要新增的卡牌集 TOML 檔案；不填則列出現有的卡牌集
option-name-file = 檔案

## A server's card sets

go-sets = 卡牌集
sets-title = 本伺服器的卡牌集：{ $count }／{ $most }
sets-how = 要新增卡牌集，請用 `/fadao-admin cards` 附上它的 TOML 檔案，最大 { $most } KB。同名的卡牌集會被取代。
sets-prompt = 查看、試玩或移除卡牌集
sets-suggestion = { $name } · 本伺服器
sets-summary =
    起始牌 { $starter } · 可換取 { $market } · 小鬼 { $ghosts } · 英雄 { $heroes }
    本伺服器的成員都能在 `/fadao start` 裡選用。這些牌局不計等級分。
sets-added = ✅ 已新增到本伺服器。
sets-replaced = ✅ 已取代同名的卡牌集。已經開的牌局仍用原來的卡牌。
sets-removed = ✅ 已移除「{ $name }」。
sets-remove-about = 要從本伺服器移除這套卡牌嗎？用過它的牌局和重播不受影響。以後想再用，需要重新上傳檔案。
sets-problems-title = 這個檔案無法使用
sets-try-again = 沒有做任何變更。請依上面的英文說明修改檔案，再用 `/fadao-admin cards` 上傳。
button-play-set = 在這裡開一局
button-remove-set = 移除

refuse-set-too-large = 卡牌集檔案最大 { $most } KB。
refuse-set-not-fetched = 沒能從 Discord 取得檔案。請用 `/fadao-admin cards` 再上傳一次。
refuse-set-name-taken = 機器人已有名為「{ $name }」的卡牌集。請修改檔案裡的 `name` 後重新上傳。
refuse-too-many-sets = 每個伺服器最多儲存 { $most } 套卡牌。請先移除一套。
refuse-set-gone = 這套卡牌已被取代或移除。
