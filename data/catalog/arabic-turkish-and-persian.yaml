- name: Fairuz
  aliases: [فيروز, Fairouz]
  country: LB
  language: ar
  voice: female
  fame: 4
  genres: [world, arabic pop, traditional pop, arabic classical]
  moods: [nostalgic, tender]
  sound: the still, silvery voice of Levantine mornings
  kin: [Umm Kulthum, Abdel Halim Hafez, Marcel Khalife, Souad Massi, Yasmine Hamdan, Googoosh]
  beyond: [Ziad Rahbani]
  tracks: |
    Kifak Inta | 1991 | Kifak Inta | 2 | bittersweet, warm | longing
    Nassam Alayna El Hawa | 1968 | | 3 | nostalgic, sunny | home
    Le Beirut | 1984 | | 1 | sad, tender | city, war
    Habbaytak Bessayf | 1970 | | 2 | melancholic, romantic | longing
    Al Bosta | 1979 | Wahdon | 4 | groovy, playful | road
- name: Umm Kulthum
  aliases: [أم كلثوم, Oum Kalthoum]
  country: EG
  language: ar
  voice: female
  fame: 4
  genres: [world, tarab]
  moods: [passionate, epic]
  instruments: [strings, oud]
  sound: hour-long songs of longing that held the Arab world spellbound
  kin: [Abdel Halim Hafez, Fairuz, Marcel Khalife, Mohammad-Reza Shajarian, Hamza El Din]
  beyond: [Mohammed Abdel Wahab, Warda]
  tracks: |
    Enta Omri | 1964 | | 2 | romantic, epic | love
    Alf Leila Wa Leila | 1969 | | 3 | lush, passionate | love, night
    Al Atlal | 1966 | | 2 | sad, epic | heartbreak
    Seret El Hob | 1964 | | 2 | romantic, lush | love
- name: Abdel Halim Hafez
  aliases: [عبد الحليم حافظ]
  country: EG
  language: ar
  voice: male
  fame: 3
  genres: [world, tarab]
  moods: [romantic, melancholic]
  instruments: [strings]
  sound: a matinee idol's soft ache over sweeping Cairo orchestras
  kin: [Umm Kulthum, Fairuz, Amr Diab, Marcel Khalife, Mohammed Rafi]
  beyond: [Farid al-Atrash, Mohammed Abdel Wahab]
  tracks: |
    Ahwak | 1957 | | 2 | romantic, tender | love
    Zay El Hawa | 1970 | | 3 | bittersweet, lush | heartbreak
    Qariat El Fingan | 1976 | | 2 | epic, melancholic | love, storytelling
- name: Amr Diab
  aliases: [عمرو دياب]
  country: EG
  language: ar
  voice: male
  fame: 3
  genres: [world, arabic pop, dance-pop]
  moods: [romantic, sunny]
  sound: Mediterranean pop mixing Egyptian rhythm with flamenco guitar
  kin: [Nancy Ajram, Khaled, Tarkan, Abdel Halim Hafez, Cheb Mami, Gipsy Kings, Sherine]
  tracks: |
    Tamally Maak | 2000 | Tamally Maak | 2 | romantic, warm | love
    Nour El Ein | 1996 | Nour El Ain | 4 | danceable, sunny | love
    Amarain | 1999 | Amarain | 4 | danceable, romantic | love
- name: Nancy Ajram
  aliases: [نانسي عجرم]
  country: LB
  language: ar
  voice: female
  fame: 3
  genres: [world, arabic pop, dance-pop]
  moods: [playful, danceable]
  sound: coquettish, sweet-toned pop on rolling darbuka beats
  kin: [Amr Diab, Fairuz, Tarkan, Saint Levant, Khaled, Sherine]
  beyond: [Elissa]
  tracks: |
    Ah W Noss | 2004 | Ah W Noss | 4 | playful, danceable | love
    Ya Tabtab Wa Dallaa | 2006 | Ya Tabtab...Wa Dallaa | 4 | happy, playful | love
    Inta Eyh | 2004 | Ah W Noss | 2 | sad, passionate | heartbreak
- name: Mashrou' Leila
  aliases: [مشروع ليلى]
  country: LB
  language: ar
  voice: male
  fame: 2
  genres: [world, indie rock, indie pop, arabic pop]
  moods: [passionate, rebellious]
  instruments: [violin]
  sound: queer, satirical Beirut indie with keening violin
  kin: [Yasmine Hamdan, Saint Levant, Souad Massi, Gaye Su Akyol, Fairuz, Rachid Taha]
  beyond: [Cairokee]
  tracks: |
    Fasateen | 2009 | Mashrou' Leila | 3 | bittersweet, playful | heartbreak
    Lil Watan | 2013 | Raasük | 4 | danceable, rebellious | protest
    Shim El Yasmine | 2009 | Mashrou' Leila | 1 | tender, sad | heartbreak
- name: Yasmine Hamdan
  aliases: [ياسمين حمدان]
  country: LB
  language: ar
  voice: female
  fame: 2
  genres: [world, art pop, trip hop, arabic pop]
  moods: [sensual, nocturnal]
  sound: smoky Arabic dialects over slow, shadowy electronic folk
  kin: [Mashrou' Leila, Souad Massi, Gaye Su Akyol, Arooj Aftab, Fairuz]
  beyond: [Soapkills, Emel Mathlouthi]
  tracks: |
    Hal | 2013 | Ya Nass | 2 | hypnotic, sensual | longing | from Only Lovers Left Alive
    Beirut | 2013 | Ya Nass | 1 | melancholic, nostalgic | city
    La Ba'den | 2017 | Al Jamilat | 2 | dreamy, hypnotic
- name: Marcel Khalife
  aliases: [مارسيل خليفة]
  country: LB
  language: ar
  voice: male
  fame: 2
  genres: [world, folk, arabic classical]
  moods: [reflective, passionate]
  instruments: [oud]
  sound: Mahmoud Darwish's poems set to grave, lyrical oud
  kin: [Fairuz, Hamza El Din, Souad Massi, Umm Kulthum, Idir, Anouar Brahem]
  beyond: [Le Trio Joubran]
  tracks: |
    Ummi | 1976 | Promises of the Storm | 1 | tender, sad | family, home
    Rita | 1976 | Promises of the Storm | 2 | melancholic, tender | love, war
    Passport | 1976 | Promises of the Storm | 2 | passionate, reflective | identity
- name: Souad Massi
  aliases: [سعاد ماسي]
  country: DZ
  language: ar
  voice: female
  fame: 2
  genres: [world, folk, singer-songwriter, chaabi]
  moods: [melancholic, tender]
  instruments: [acoustic guitar]
  sound: homesick Algerian folk touched by flamenco and fado
  kin: [Idir, Yasmine Hamdan, Fairuz, Marcel Khalife, Rachid Taha, Cesária Evora]
  beyond: [Emel Mathlouthi]
  tracks: |
    Raoui | 2001 | Raoui | 1 | tender, melancholic | storytelling
    Ghir Enta | 2003 | Deb | 2 | romantic, melancholic | love
    Deb | 2003 | Deb | 2 | sad, tender | heartbreak
- name: Khaled
  aliases: [Cheb Khaled, خالد]
  country: DZ
  language: ar
  voice: male
  fame: 4
  genres: [world, rai, arabic pop]
  moods: [danceable, passionate]
  sound: a huge, grinning Oran voice over funk-charged rai
  kin: [Cheb Mami, Rachid Taha, Cheikha Rimitti, Amr Diab, Idir]
  beyond: [Faudel, Cheb Hasni]
  tracks: |
    Aïcha | 1996 | Sahra | 3 | romantic, passionate | love | language fr
    Didi | 1992 | Khaled | 4 | danceable, groovy | desire
    C'est la vie | 2012 | C'est la vie | 5 | euphoric, danceable | party | language fr
    Abdel Kader | 1993 | N'ssi N'ssi | 4 | danceable, passionate | faith
- name: Rachid Taha
  aliases: [رشيد طه]
  country: DZ
  language: ar
  voice: male
  fame: 3
  genres: [world, rai, rock, chaabi]
  moods: [rebellious, raw]
  sound: growled Algerian chaabi with punk guitars and techno thump
  kin: [Khaled, Cheikha Rimitti, Cheb Mami, The Clash, Manu Chao, Tinariwen, Souad Massi]
  tracks: |
    Ya Rayah | 1997 | Diwân | 3 | bittersweet, danceable | home, travel
    Rock el Casbah | 2004 | Tékitoi | 4 | rebellious, danceable | protest
    Barra Barra | 2000 | Made in Medina | 4 | dark, heavy | war | from Black Hawk Down
- name: Cheb Mami
  aliases: [الشاب مامي]
  country: DZ
  language: ar
  voice: male
  fame: 3
  genres: [world, rai, arabic pop]
  moods: [passionate, danceable]
  sound: high, quivering melismas over cosmopolitan rai
  kin: [Khaled, Rachid Taha, Cheikha Rimitti, Amr Diab, Idir]
  beyond: [Faudel, Cheb Hasni]
  tracks: |
    Meli Meli | 1998 | Meli Meli | 4 | danceable, passionate | love
    Parisien du Nord | 1998 | Meli Meli | 4 | groovy, rebellious | identity | with K-Mel
    Le raï c'est chic | 2001 | Dellali | 4 | danceable, happy | music
- name: Cheikha Rimitti
  aliases: [الشيخة الريميتي]
  country: DZ
  language: ar
  voice: female
  fame: 2
  genres: [world, rai, folk]
  moods: [raw, hypnotic]
  sound: rai's gravel-voiced grandmother chanting of drink and desire
  kin: [Khaled, Rachid Taha, Cheb Mami, Omar Souleyman, Tinariwen, Souad Massi]
  beyond: [Chaba Fadela]
  tracks: |
    Nouar | 2000 | Nouar | 4 | hypnotic, raw
    N'ta Goudami | 2005 | N'ta Goudami | 4 | hypnotic, danceable
    Sidi Mansour | 1994 | Sidi Mansour | 4 | raw, hypnotic
- name: Idir
  country: DZ
  language: kab
  voice: male
  fame: 2
  genres: [world, folk, singer-songwriter]
  moods: [tender, nostalgic]
  instruments: [acoustic guitar, flute]
  sound: Kabyle fireside tales sung softly with guitar and flute
  kin: [Souad Massi, Marcel Khalife, Khaled, Tinariwen, Hamza El Din, Georges Moustaki]
  beyond: [Lounis Aït Menguellet]
  tracks: |
    A Vava Inouva | 1976 | A Vava Inouva | 1 | tender, nostalgic | family, storytelling
    Ssendu | 1976 | A Vava Inouva | 1 | tender, calm | family
    Zwit Rwit | 1976 | A Vava Inouva | 4 | danceable, happy | dancing
- name: Omar Souleyman
  aliases: [عمر سليمان]
  country: SY
  language: ar
  voice: male
  fame: 2
  genres: [world, dabke, electronic]
  moods: [energetic, hypnotic]
  instruments: [synthesizer]
  sound: Syrian wedding dabke at rave tempo on shrieking keyboards
  kin: [Cheikha Rimitti, Rachid Taha, Konono N°1, Khaled, Mdou Moctar]
  beyond: [Acid Arab, 47Soul]
  tracks: |
    Warni Warni | 2013 | Wenu Wenu | 5 | energetic, danceable | love
    Wenu Wenu | 2013 | Wenu Wenu | 5 | hypnotic, danceable | longing
    Ya Bnayya | 2017 | To Syria, with Love | 5 | danceable, energetic | love
- name: Hamza El Din
  aliases: [حمزة علاء الدين]
  country: EG
  language: fia
  voice: male
  fame: 1
  genres: [world, folk]
  moods: [meditative, hypnotic]
  instruments: [oud]
  sound: patient oud and frame drum recalling drowned Nubian villages
  kin: [Marcel Khalife, Ali Farka Touré, Ballaké Sissoko, Idir, Ali Akbar Khan, Anouar Brahem]
  beyond: [Sandy Bull]
  tracks: |
    Escalay (The Water Wheel) | 1971 | Escalay: The Water Wheel | 2 | meditative, hypnotic
    Helalisa | 1978 | Eclipse | 2 | warm, hypnotic
    Mwashah | 1978 | Eclipse | 2 | calm, meditative | | language ar
- name: Saint Levant
  aliases: [سانت ليفانت]
  country: PS
  language: ar
  voice: male
  fame: 2
  genres: [arabic pop, hip hop, r&b]
  moods: [smooth, romantic]
  sound: trilingual flirtation and Palestinian longing over retro Arab funk
  kin: [Mashrou' Leila, Khaled, Amr Diab, Nancy Ajram, Cheb Mami]
  beyond: [Elyanna, Marwan Moussa]
  tracks: |
    Very Few Friends | 2022 | | 2 | sensual, smooth | desire | explicit; language en
    From Gaza, With Love | 2023 | From Gaza, With Love | 3 | confident, groovy | home
    KALAMANTINA | 2025 | Love Letters | 4 | danceable, playful | love | with Marwan Moussa
- name: Barış Manço
  country: TR
  language: tr
  voice: male
  fame: 3
  genres: [anatolian rock, psychedelic rock, turkish pop]
  moods: [warm, psychedelic]
  sound: long-haired folk fables with spacey synths and funk bass
  kin: [Cem Karaca, Erkin Koray, Selda Bağcan, Altın Gün, Sezen Aksu, Kourosh Yaghmaei, Moğollar]
  tracks: |
    Dönence | 1981 | Sözüm Meclisten Dışarı | 3 | psychedelic, nocturnal | night
    Gülpembe | 1981 | Sözüm Meclisten Dışarı | 2 | sad, nostalgic | grief
    Dağlar Dağlar | 1970 | | 2 | melancholic, passionate | longing
    Sarı Çizmeli Mehmet Ağa | 1979 | Yeni Bir Gün | 3 | groovy, warm | storytelling
- name: Erkin Koray
  country: TR
  language: tr
  voice: male
  fame: 3
  genres: [anatolian rock, psychedelic rock]
  moods: [psychedelic, groovy]
  sound: fuzz guitar and electric saz snaking through arabesque melody
  kin: [Barış Manço, Cem Karaca, Selda Bağcan, Altın Gün, Gaye Su Akyol, Kourosh Yaghmaei, Moğollar]
  tracks: |
    Cemalim | 1974 | Elektronik Türküler | 3 | hypnotic, psychedelic | grief
    Estarabim | 1975 | | 4 | groovy, psychedelic
    Fesuphanallah | 1974 | | 4 | playful, danceable
- name: Selda Bağcan
  aliases: [Selda]
  country: TR
  language: tr
  voice: female
  fame: 3
  genres: [anatolian rock, psychedelic folk, folk, turkish folk]
  moods: [passionate, rebellious]
  sound: searing protest laments over phased saz and fuzz
  kin: [Cem Karaca, Erkin Koray, Altın Gün, Derya Yıldırım & Grup Şimşek, Gaye Su Akyol, Barış Manço, Mercedes Sosa]
  tracks: |
    İnce İnce | 1976 | Selda | 4 | psychedelic, rebellious | protest
    Yaz Gazeteci Yaz | 1976 | Selda | 4 | groovy, rebellious | protest
    Yaylalar | 1976 | Selda | 4 | groovy, psychedelic
- name: Cem Karaca
  country: TR
  language: tr
  voice: male
  fame: 3
  genres: [anatolian rock, progressive rock, psychedelic rock, turkish folk]
  moods: [passionate, rebellious]
  sound: a thundering theatrical baritone on the workers' side
  kin: [Barış Manço, Erkin Koray, Selda Bağcan, Farhad Mehrad, Altın Gün, Czesław Niemen, Moğollar]
  tracks: |
    Tamirci Çırağı | 1975 | | 3 | passionate, bittersweet | work, storytelling
    Resimdeki Gözyaşları | 1968 | | 4 | passionate, groovy | heartbreak
    Islak Islak | 1992 | Nerde Kalmıştık? | 2 | melancholic, passionate | love
- name: Altın Gün
  aliases: [Altin Gun]
  country: NL
  language: tr
  voice: mixed
  fame: 3
  genres: [anatolian rock, psychedelic rock, funk, turkish folk]
  moods: [groovy, psychedelic]
  sound: old Turkish folk songs recast as synth-and-saz dance grooves
  kin: [Derya Yıldırım & Grup Şimşek, Selda Bağcan, Erkin Koray, Gaye Su Akyol, Barış Manço, Nu Genea, Khruangbin]
  tracks: |
    Goca Dünya | 2018 | On | 3 | groovy, psychedelic
    Süpürgesi Yoncadan | 2019 | Gece | 4 | danceable, psychedelic
    Yüce Dağ Başında | 2021 | Yol | 3 | groovy, dreamy
    Rakıya Su Katamam | 2023 | Aşk | 4 | energetic, groovy | drinking
- name: Gaye Su Akyol
  country: TR
  language: tr
  voice: female
  fame: 2
  genres: [anatolian rock, psychedelic rock, surf rock]
  moods: [psychedelic, sensual]
  sound: languid Turkish classical singing over surf twang and cosmic gloom
  kin: [Altın Gün, Selda Bağcan, Derya Yıldırım & Grup Şimşek, Erkin Koray, Yasmine Hamdan, Barış Manço]
  beyond: [BaBa ZuLa]
  tracks: |
    İstikrarlı Hayal Hakikattir | 2018 | İstikrarlı Hayal Hakikattir | 3 | psychedelic, groovy | freedom
    Develerle Yaşıyorum | 2014 | Develerle Yaşıyorum | 2 | dark, psychedelic
    Hologram | 2016 | Hologram İmparatorluğu | 3 | lush, hypnotic
- name: Derya Yıldırım & Grup Şimşek
  country: DE
  language: tr
  voice: female
  fame: 1
  genres: [anatolian rock, psychedelic folk, psychedelic pop, turkish folk]
  moods: [melancholic, groovy]
  instruments: [organ]
  sound: yearning voice and bağlama over warm, wobbling organ
  kin: [Altın Gün, Selda Bağcan, Gaye Su Akyol, Barış Manço, Erkin Koray]
  beyond: [Lalalar, Kit Sebastian]
  tracks: |
    Nem Kaldı | 2017 | Nem Kaldı | 3 | groovy, melancholic
    Üç Kız Bir Ana | 2019 | Kar Yağar | 2 | melancholic, hypnotic | family
    Cool Hand | 2025 | Yarın Yoksa | 3 | groovy, warm
- name: Tarkan
  country: TR
  language: tr
  voice: male
  fame: 4
  genres: [turkish pop, dance-pop, pop]
  moods: [danceable, sensual]
  sound: hip-swivelling pop with darbuka, swooping strings and blown kisses
  kin: [Sezen Aksu, Amr Diab, Nancy Ajram, Ricky Martin, Khaled, Barış Manço]
  beyond: [Mustafa Sandal]
  tracks: |
    Şımarık | 1997 | Ölürüm Sana | 4 | playful, danceable | desire
    Kuzu Kuzu | 2001 | Karma | 4 | passionate, danceable | longing
    Dudu | 2003 | Dudu | 4 | danceable, sensual | love
    Şıkıdım | 1994 | Aacayipsin | 4 | playful, danceable | dancing
- name: Sezen Aksu
  country: TR
  language: tr
  voice: female
  fame: 3
  genres: [turkish pop, pop]
  moods: [passionate, melancholic]
  sound: the bruised, wise songwriting at the heart of Turkish pop
  kin: [Tarkan, Barış Manço, Googoosh, Goran Bregović, Selda Bağcan]
  beyond: [Sertab Erener, Ajda Pekkan]
  tracks: |
    Gülümse | 1991 | Gülümse | 2 | bittersweet, hopeful
    Firuze | 1982 | Firuze | 2 | melancholic, lush
    Hadi Bakalım | 1991 | Gülümse | 4 | playful, danceable
- name: Googoosh
  aliases: [گوگوش]
  country: IR
  language: fa
  voice: female
  fame: 3
  genres: [persian pop, pop]
  moods: [passionate, nostalgic]
  sound: pre-revolution Tehran glamour, all sobbing strings and funk
  kin: [Kourosh Yaghmaei, Farhad Mehrad, Sezen Aksu, Fairuz, Dalida]
  beyond: [Hayedeh, Dariush]
  tracks: |
    Talagh | | | 3 | groovy, melancholic | heartbreak
    Man Amadeam | 1975 | | 3 | playful, romantic | love
    Pol | | | 2 | romantic, lush | love
- name: Kourosh Yaghmaei
  aliases: [کورش یغمایی]
  country: IR
  language: fa
  voice: male
  fame: 2
  genres: [psychedelic rock, persian pop, folk rock]
  moods: [melancholic, psychedelic]
  sound: wintry Persian melodies on fuzz guitar and piano
  kin: [Farhad Mehrad, Googoosh, Erkin Koray, Barış Manço, Mohsen Namjoo, Amanaz]
  beyond: [Fereydoun Foroughi]
  tracks: |
    Gole Yakh | 1973 | | 2 | melancholic, nostalgic | longing, winter
    Havar Havar | | | 4 | danceable, playful
    Hajme Khali | 1975 | | 3 | psychedelic, melancholic | loneliness
- name: Mohammad-Reza Shajarian
  aliases: [محمدرضا شجریان]
  country: IR
  language: fa
  voice: male
  fame: 3
  genres: [persian classical, folk]
  moods: [spiritual, passionate]
  sound: Hafez and Rumi sung with sobbing, masterly ornament
  kin: [Mohsen Namjoo, Nusrat Fateh Ali Khan, Umm Kulthum, Marcel Khalife, Abida Parveen]
  beyond: [Kayhan Kalhor, Homayoun Shajarian]
  tracks: |
    Morghe Sahar | | | 2 | passionate, melancholic | freedom
    Rabbana | 1979 | | 1 | spiritual, sparse | faith | language ar
    Bidad | 1985 | Bidad | 2 | melancholic, meditative | protest
- name: Mohsen Namjoo
  aliases: [محسن نامجو]
  country: IR
  language: fa
  voice: male
  fame: 2
  genres: [folk, persian classical, experimental]
  moods: [passionate, quirky]
  sound: classical Persian verse yelped and growled over setar blues
  kin: [Mohammad-Reza Shajarian, Farhad Mehrad, Kourosh Yaghmaei, Mashrou' Leila, Googoosh, Tom Zé]
  beyond: [Kiosk]
  tracks: |
    Toranj | 2007 | Toranj | 3 | passionate, raw | love
    Zolf Bar Baad | 2007 | Toranj | 2 | passionate, melancholic | longing
    Ey Sareban | | | 2 | sad, passionate | farewell
- name: Farhad Mehrad
  aliases: [فرهاد مهراد]
  country: IR
  language: fa
  voice: male
  fame: 2
  genres: [persian pop, folk rock, singer-songwriter]
  moods: [melancholic, dark]
  sound: sombre, gravelly ballads of dissent and lonely Fridays
  kin: [Kourosh Yaghmaei, Mohsen Namjoo, Googoosh, Cem Karaca, Leonard Cohen, Vladimir Vysotsky]
  beyond: [Fereydoun Foroughi]
  tracks: |
    Jomeh | 1971 | | 2 | dark, melancholic | protest
    Marde Tanha | 1970 | | 2 | lonely, cinematic | loneliness
    Koodakaneh | | | 2 | nostalgic, tender | growing up, winter
- name: Moğollar
  country: TR
  voice: none
  fame: 2
  genres: [rock, anatolian rock, psychedelic rock]
  moods: [psychedelic, groovy]
  sound: saz and spike fiddle wired to a rock organ
  kin: [Barış Manço, Cem Karaca, Erkin Koray, Selda Bağcan, Altın Gün, Derya Yıldırım & Grup Şimşek]
  tracks: |
    Dağ ve Çocuk | 1970 | | 3 | nostalgic | | vocal; voice male; language tr
    Ağrı Dağı Efsanesi | 1971 | | 3 | psychedelic
    Iklığ | 1971 | | 3 | hypnotic
- name: Müslüm Gürses
  country: TR
  language: tr
  voice: male
  fame: 3
  genres: [arabesque]
  moods: [sad, passionate]
  sound: slow, slurred laments for the down and out
  kin: [Orhan Gencebay, Sezen Aksu, Cem Karaca, Umm Kulthum, Abdel Halim Hafez, Selda Bağcan]
  tracks: |
    Nilüfer | 2006 | Aşk Tesadüfleri Sever | 2 | sad | longing
    Affet | 2006 | Aşk Tesadüfleri Sever | 2 | sad | heartbreak
    İtirazım Var | | | 3 | passionate
- name: Orhan Gencebay
  country: TR
  language: tr
  voice: male
  fame: 3
  genres: [arabesque]
  moods: [passionate, melancholic]
  sound: virtuoso bağlama and swooping strings cursing fate
  kin: [Müslüm Gürses, Erkin Koray, Sezen Aksu, Barış Manço, Abdel Halim Hafez, Umm Kulthum]
  tracks: |
    Batsın Bu Dünya | 1975 | Batsın Bu Dünya | 3 | passionate
    Hatasız Kul Olmaz | | | 3 | melancholic | love
    Kaderimin Oyunu | | | 3 | sad
- name: Sherine
  country: EG
  language: ar
  voice: female
  fame: 3
  genres: [pop, arabic pop]
  moods: [passionate, romantic]
  sound: a husky, tearful Cairo voice on lush ballads
  kin: [Amr Diab, Nancy Ajram, Fairuz, Abdel Halim Hafez, Umm Kulthum]
  beyond: [Elissa]
  tracks: |
    Sabry Aalil | 2003 | Garh Tany | 3 | danceable | longing
    Mashaer | 2013 | | 1 | sad
    Ah Ya Leil | 2002 | | 4 | danceable
- name: Ofra Haza
  country: IL
  language: he
  voice: female
  fame: 3
  genres: [pop, mizrahi, worldbeat]
  moods: [spiritual, danceable]
  sound: Yemenite devotional song ringing over dance beats
  kin: [Dead Can Dance, Khaled, Fairuz, Googoosh, Enigma, Deep Forest]
  tracks: |
    Im Nin'alu | 1984 | Yemenite Songs | 4 | spiritual | faith
    Galbi | 1984 | Yemenite Songs | 4 | danceable | love | language ar
    Chai | 1983 | | 4 | uplifting | perseverance
