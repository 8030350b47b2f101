/** In the order of `TRANSLATIONS`. */
const ENGLISH = [
  ...["Track URI", "Track Name", "Artist URI(s)", "Artist Name(s)", "Album Name", "Album Release Date"],
  ...[
    "Track Duration (ms)",
    "Explicit",
    "Popularity",
    "Artist Genres",
    "Energy",
    "Instrumentalness",
    "Valence",
    "Tempo",
  ],
];

/** Exportify writes its headers in the language of its page. These are the ones that are read. */
const TRANSLATIONS = {
  ar: "رابط الأغنية (URI)|اسم الأغنية|روابط الفنانين (URI)|أسماء الفنانين|اسم الألبوم|تاريخ إصدار الألبوم|مدة الأغنية (بالمللي ثانية)|صريح|الشعبية|أنواع الفنان|الطاقة|الطابع الآلي|الإيجابية|الإيقاع",
  de: "Track-URI|Track-Name|Künstler-URI(s)|Künstlername(n)|Album-Name|Veröffentlichungsdatum des Albums|Track-Dauer (ms)|Explizit|Beliebtheit|Künstler-Genres|Energie|Instrumentalität|Valenz|Tempo",
  el: "URI κομματιού|Όνομα κομματιού|URI καλλιτέχνη/ων|Όνομα/τα καλλιτέχνη|Όνομα άλμπουμ|Ημερομηνία κυκλοφορίας άλμπουμ|Διάρκεια κομματιού (ms)|Ακατάλληλο|Δημοτικότητα|Είδη καλλιτέχνη|Ενέργεια|Οργανοκεντρικότητα|Θετικότητα|Ρυθμός",
  es: "URI de la canción|Nombre de la canción|URI(s) del artista|Nombre(s) del artista|Nombre del álbum|Fecha de lanzamiento del álbum|Duración de la canción (ms)|Explícito|Popularidad|Géneros del artista|Energía|Instrumentalidad|Valencia|Tempo",
  fr: "URI du titre|Nom du titre|URI(s) de l'artiste|Nom(s) de l'artiste|Nom de l'album|Date de sortie de l'album|Durée du titre (ms)|Explicite|Popularité|Genres de l'artiste|Énergie|Instrumental|Valence|Tempo",
  it: "URI della traccia|Nome della traccia|URI dell'artista|Nome dell'artista|Nome dell'album|Data di rilascio dell'album|Durata della traccia (ms)|Esplicito|Popolarità|Generi dell'artista|Energia|Strumentalità|Valenza|Tempo",
  ja: "トラックURI|トラック名|アーティストURI|アーティスト名|アルバム名|アルバム発売日|トラックの長さ（ミリ秒）|明示的な内容|人気度|アーティストジャンル|エネルギー|インストゥルメンタル性|感情値|テンポ",
  nl: "Nummer URI|Nummernaam|Artiest-URI|Naam van artiest|Naam van album|Releasedatum van het album|Nummerduur (ms)|Expliciet|Populariteit|Genres van de artiest|Energie|Instrumentaliteit|Valentie|Tempo",
  pt: "URI da faixa|Nome da faixa|URI(s) do artista|Nome(s) do artista|Nome do álbum|Data de lançamento do álbum|Duração da faixa (ms)|Explícita|Popularidade|Gêneros do artista|Energia|Instrumentalidade|Valência|Tempo",
  sv: "Låtens URI|Låtens namn|Artistens URI|Artistens namn|Albumets namn|Albumets releasedatum|Låtlängd (ms)|Explicit|Popularitet|Artistens genrer|Energi|Instrumentalhet|Valens|Tempo",
  tr: "Parça URI|Parça Adı|Sanatçı URI|Sanatçı Adı|Albüm Adı|Albüm Çıkış Tarihi|Parça Süresi (ms)|Açık İçerik|Popülerlik|Sanatçı Türleri|Enerji|Enstrümantalite|Duygusallık|Tempo",
  yue: "歌 Link|歌名|Artist Link|Artist 名|專輯名|專輯發行日|曲目時長（毫秒）|家長指引|熱門度|藝人曲風|能量|器樂度|情緒效價|速度",
  "zh-Hans":
    "曲目 URI|曲目名称|艺人 URI|艺人名称|专辑名称|专辑发行日期|曲目时长（毫秒）|含露骨内容|热度|艺人流派|能量|器乐度|情绪效价|速度",
  "zh-Hant":
    "曲目 URI|曲目名稱|藝人 URI|藝人名稱|專輯名稱|專輯發行日期|曲目長度（毫秒）|含露骨內容|熱門度|藝人曲風|能量|器樂度|情緒效價|速度",
};

/** Each language's headers, each with the English one. */
export const EXPORTIFY_HEADERS = Object.values(TRANSLATIONS).map((line) =>
  line.split("|").map((own, index): [own: string, english: string] => [own, ENGLISH[index] ?? own]),
);
