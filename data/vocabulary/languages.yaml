english: {label: English, code: en}
spanish: {label: Spanish, code: es, aliases: [español]}
french: {label: French, code: fr, aliases: [français]}
german: {label: German, code: de, aliases: [deutsch]}
italian: {label: Italian, code: it, aliases: [italiano]}
portuguese: {label: Portuguese, code: pt, aliases: [português]}
dutch: {label: Dutch, code: nl}
swedish: {label: Swedish, code: sv}
norwegian: {label: Norwegian, code: "no"}
danish: {label: Danish, code: da}
finnish: {label: Finnish, code: fi}
icelandic: {label: Icelandic, code: is}
polish: {label: Polish, code: pl}
czech: {label: Czech, code: cs}
hungarian: {label: Hungarian, code: hu}
romanian: {label: Romanian, code: ro}
russian: {label: Russian, code: ru}
ukrainian: {label: Ukrainian, code: uk}
serbian: {label: Serbian, code: sr}
bulgarian: {label: Bulgarian, code: bg}
greek: {label: Greek, code: el}
turkish: {label: Turkish, code: tr}
arabic: {label: Arabic, code: ar}
hebrew: {label: Hebrew, code: he}
persian: {label: Persian, code: fa, aliases: [farsi]}
hindi: {label: Hindi, code: hi}
urdu: {label: Urdu, code: ur}
punjabi: {label: Punjabi, code: pa}
tamil: {label: Tamil, code: ta}
telugu: {label: Telugu, code: te}
bengali: {label: Bengali, code: bn, aliases: [bangla]}
japanese: {label: Japanese, code: ja}
korean: {label: Korean, code: ko}
chinese: {label: Chinese, code: zh, aliases: [mandarin]}
cantonese: {label: Cantonese, code: yue}
thai: {label: Thai, code: th}
vietnamese: {label: Vietnamese, code: vi}
indonesian: {label: Indonesian, code: id}
tagalog: {label: Tagalog, code: tl}
swahili: {label: Swahili, code: sw}
yoruba: {label: Yoruba, code: yo}
zulu: {label: Zulu, code: zu}
amharic: {label: Amharic, code: am}
wolof: {label: Wolof, code: wo}
bambara: {label: Bambara, code: bm}
lingala: {label: Lingala, code: ln}
irish: {label: Irish, code: ga, aliases: [gaeilge]}
welsh: {label: Welsh, code: cy}
catalan: {label: Catalan, code: ca}
