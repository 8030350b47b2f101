acoustic: {aliases: [unplugged, acoustic version, acoustic versions, acoustics], moods: [tender, warm], genres: [folk, singer-songwriter, indie folk]}
live: {label: live versions, aliases: [live version, live versions, live recording, live recordings, live album, in concert, live performance, live performances]}
studio: {aliases: [studio version, studio versions, studio recording, studio recordings, album version]}
remix: {aliases: [remixes, remixed, club mix, extended mix, rework]}
cover: {aliases: [covers, cover version, cover versions, cover songs]}
clean: {aliases: [family friendly, sfw, radio edit, safe for work, kid friendly, child friendly, clean lyrics, clean version, non explicit, work appropriate, kid safe]}
explicit: {label: explicit lyrics, aliases: [swearing, cursing, profanity, swear words, curse words, cussing, bad language, bad words, nsfw, explicit lyrics, vulgar, foul language, uncensored, swears, curses, cuss words, explicit content]}
polished: {aliases: [well produced, slick, glossy, hi fi, audiophile, clean production, pristine, crisp], moods: [smooth, lush], genres: [pop, sophisti-pop, yacht rock]}
bass heavy: {aliases: [heavy bass, bassy, big bass, deep bass, sub bass, 808s, booming, bass boosted, bass drops], genres: [dubstep, trap, dub, drum and bass]}
distorted: {aliases: [distortion, fuzzy, fuzz, fuzzed out, overdriven, crunchy], moods: [noisy, heavy], genres: [shoegaze, grunge, stoner rock]}
reverb: {aliases: [reverby, echoey, echo, reverb drenched, washed out sound, cavernous], moods: [atmospheric, dreamy], genres: [dream pop, shoegaze, dub]}
harmonies: {aliases: [harmony, vocal harmonies, close harmony, harmonized], moods: [lush, warm], genres: [folk rock, sunshine pop, doo-wop]}
falsetto: {aliases: [high voice, high pitched vocals, high notes], moods: [tender], genres: [soul, r&b]}
raspy: {aliases: [gravelly, husky, hoarse, gruff, raspy voice], moods: [raw], genres: [blues, blues rock, heartland rock]}
screaming: {aliases: [screams, screamed, screamed vocals, growling, growls, harsh vocals, unclean vocals, shouting, yelling], moods: [aggressive], genres: [screamo, metalcore, death metal, black metal]}
whispery: {aliases: [whispered, whispering, breathy, soft vocals, soft voice], moods: [tender, dreamy], genres: [bedroom pop, dream pop]}
deep voice: {aliases: [baritone, low voice, deep vocals, deep voices]}
powerhouse vocals: {aliases: [big voice, big voices, powerful vocals, powerful voice, strong vocals, belters], moods: [passionate], genres: [soul, gospel]}
autotune: {aliases: [autotuned, vocoder, robot voice, processed vocals], genres: [trap, hyperpop, electropop]}
catchy: {aliases: [hooky, hooks, earworm, earworms, infectious, catchier], moods: [happy], genres: [pop, power pop, dance-pop]}
melodic: {aliases: [tuneful, melody, melodies, melodious]}
lyrical: {aliases: [wordplay, clever lyrics, good lyrics, great lyrics, meaningful lyrics, deep lyrics, wordy, literate], moods: [reflective], genres: [singer-songwriter, conscious hip hop]}
sample based: {aliases: [samples, sampled, sampling, sample heavy], genres: [plunderphonics, boom bap, instrumental hip hop]}
analog: {aliases: [analogue, tape hiss, vinyl crackle, crackly, dusty], moods: [warm, nostalgic], genres: [lo-fi]}
jangly: {aliases: [jangle, chiming, twinkly], genres: [jangle pop, midwest emo]}
improvised: {aliases: [improvisation, improv, jamming, improvisational], moods: [complex], genres: [jazz, jam band]}
long: {aliases: [lengthy, long songs, long tracks, extended, sprawling, longer songs]}
short: {aliases: [short songs, short tracks, shorter songs, bite sized]}
angular: {aliases: [spiky, jagged, wiry, jerky], moods: [tense, quirky], genres: [post-punk, math rock, art punk]}
