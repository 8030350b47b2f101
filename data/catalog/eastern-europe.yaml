- name: Goran Bregović
  aliases: [Горан Бреговић]
  country: BA
  language: rom
  voice: mixed
  fame: 3
  genres: [balkan brass, folk, soundtrack]
  moods: [energetic, passionate]
  instruments: [brass, choir]
  sound: wedding-and-funeral brass with Bulgarian voices and rock flair
  kin: [Fanfare Ciocărlia, Šaban Bajramović, Taraf de Haïdouks, Esma Redžepova, Le Mystère des Voix Bulgares]
  beyond: [Boban Marković, Shantel]
  tracks: |
    Ederlezi | 1988 | Time of the Gypsies | 2 | spiritual, melancholic | spring | from Time of the Gypsies
    Kalašnjikov | 1995 | Underground | 5 | energetic, danceable | | from Underground
    Mesečina | 1995 | Underground | 4 | passionate, danceable | night | from Underground; language sr
- name: Fanfare Ciocărlia
  country: RO
  language: rom
  voice: male
  fame: 2
  genres: [balkan brass, romani music, folk]
  moods: [energetic, danceable]
  instruments: [brass]
  sound: a Romanian village brass band at impossible speed
  kin: [Goran Bregović, Taraf de Haïdouks, Esma Redžepova, Šaban Bajramović, The Skatalites, Kočani Orkestar]
  beyond: [Boban Marković]
  tracks: |
    Asfalt Tango | 1999 | Baro Biao | 4 | groovy, danceable | | instrumental
    Born to Be Wild | 2006 | | 5 | energetic, funny | road | from Borat; language en
    Iag Bari | 2001 | Iag Bari | 4 | danceable, passionate
- name: Taraf de Haïdouks
  country: RO
  language: ro
  voice: male
  fame: 2
  genres: [romani music, folk, balkan folk]
  moods: [passionate, raw]
  instruments: [violin, accordion]
  sound: three generations of fiddlers and cimbalom in headlong flight
  kin: [Fanfare Ciocărlia, Goran Bregović, Esma Redžepova, Šaban Bajramović, DakhaBrakha, Kočani Orkestar]
  beyond: [Muzsikás]
  tracks: |
    Balada Conducatorolui | 1991 | Musique des Tsiganes de Roumanie | 2 | raw, eerie | history | from Latcho Drom
    Turceasca | | | 5 | energetic, danceable | | instrumental
    Rustem | | | 5 | energetic, passionate | | instrumental
- name: Šaban Bajramović
  aliases: [Шабан Бајрамовић]
  country: RS
  language: rom
  voice: male
  fame: 2
  genres: [romani music, balkan folk, folk]
  moods: [passionate, melancholic]
  sound: a lived-in Romani blues voice from the taverns of Niš
  kin: [Esma Redžepova, Goran Bregović, Taraf de Haïdouks, Fanfare Ciocărlia, Camarón de la Isla]
  beyond: [Mostar Sevdah Reunion, Ljiljana Buttler]
  tracks: |
    Djelem Djelem | | | 2 | melancholic, passionate | identity, road
    Maki Maki | 2002 | | 4 | danceable, playful | | with Goran Bregović
    Pena | | | 3 | passionate, groovy
- name: Esma Redžepova
  aliases: [Есма Реџепова]
  country: MK
  language: rom
  voice: female
  fame: 2
  genres: [romani music, balkan folk, folk]
  moods: [passionate, danceable]
  sound: sobbing, full-force Romani song over whirling clarinet and accordion
  kin: [Šaban Bajramović, Goran Bregović, Fanfare Ciocărlia, Taraf de Haïdouks, Le Mystère des Voix Bulgares, Selda Bağcan, Kočani Orkestar]
  tracks: |
    Čaje Šukarije | 1961 | | 4 | passionate, danceable | love | from Borat
    Romano Horo | | | 4 | happy, danceable | dancing
    Hajri Ma Te Dike | | | 2 | sad, passionate | family
- name: Le Mystère des Voix Bulgares
  aliases: [The Mystery of the Bulgarian Voices, Bulgarian State Television Female Vocal Choir]
  country: BG
  language: bg
  voice: female
  fame: 2
  genres: [balkan folk, choral, folk, slavic folk, a cappella]
  moods: [ethereal, eerie]
  instruments: [choir]
  sound: open-throated women's voices locked in shimmering dissonance
  kin: [DakhaBrakha, Värttinä, Dead Can Dance, Goran Bregović, Mari Boine, Esma Redžepova]
  beyond: [Trio Bulgarka]
  tracks: |
    Pilentze Pee | 1975 | Le Mystère des Voix Bulgares | 2 | ethereal, eerie
    Kalimankou Denkou | 1975 | Le Mystère des Voix Bulgares | 1 | ethereal, spiritual
    Polegnala e Todora | 1975 | Le Mystère des Voix Bulgares | 1 | tender, ethereal | love
- name: DakhaBrakha
  aliases: [ДахаБраха]
  country: UA
  language: uk
  voice: mixed
  fame: 2
  genres: [folk, worldbeat, experimental, slavic folk, avant-folk]
  moods: [hypnotic, eerie]
  instruments: [cello, percussion]
  sound: Ukrainian village polyphony over pounding drums and cello
  kin: [Le Mystère des Voix Bulgares, Värttinä, Garmarna, Mari Boine, Okean Elzy]
  beyond: [Go_A, Warsaw Village Band]
  tracks: |
    Vesna | 2009 | Na Mezhi | 3 | hypnotic, epic | spring
    Sho Z-Pod Duba | 2010 | Light | 4 | hypnotic, energetic
    Monakh | 2016 | The Road | 2 | melancholic, hypnotic
- name: Okean Elzy
  aliases: [Океан Ельзи]
  country: UA
  language: uk
  voice: male
  fame: 3
  genres: [rock, pop rock, alternative rock]
  moods: [passionate, anthemic]
  sound: hoarse, heart-on-sleeve anthems that fill Ukraine's stadiums
  kin: [Zemfira, Myslovitz, Kino, DakhaBrakha, kent, Nautilus Pompilius]
  beyond: [Boombox]
  tracks: |
    Обійми | 2013 | Земля | 2 | sad, passionate | love, war
    Без бою | 2005 | Gloria | 3 | passionate, anthemic | love, perseverance
    Відпусти | 2001 | Модель | 2 | sad, passionate | heartbreak
- name: Kino
  aliases: [Кино, Viktor Tsoi, Виктор Цой]
  country: RU
  language: ru
  voice: male
  fame: 4
  genres: [post-punk, new wave, russian rock]
  moods: [melancholic, rebellious]
  sound: Viktor Tsoi's stoic baritone over brisk, chiming Leningrad guitars
  kin: [Nautilus Pompilius, Molchat Doma, Ploho, Aquarium, Grazhdanskaya Oborona, Ekatarina Velika, Joy Division]
  tracks: |
    Группа крови | 1988 | Группа крови | 3 | melancholic, anthemic | war
    Звезда по имени Солнце | 1989 | Звезда по имени Солнце | 3 | reflective, anthemic | war, death
    Пачка сигарет | 1989 | Звезда по имени Солнце | 2 | melancholic, mellow | loneliness
    Хочу перемен | 1989 | Последний герой | 5 | rebellious, anthemic | protest | from Assa
    Кукушка | 1990 | Чёрный альбом | 2 | dark, reflective | death
    Спокойная ночь | 1988 | Группа крови | 2 | nocturnal, atmospheric | night, city
    Восьмиклассница | 1982 | 45 | 2 | tender, playful | love, growing up
    Закрой за мной дверь, я ухожу | 1988 | Группа крови | 3 | melancholic, tense | farewell, rain | deep
- name: Zemfira
  aliases: [Земфира]
  country: RU
  language: ru
  voice: female
  fame: 3
  genres: [russian rock, alternative rock, pop rock]
  moods: [passionate, melancholic]
  sound: nervy, diaristic rock sung with jazz-like freedom
  kin: [Kino, Nautilus Pompilius, Okean Elzy, Maanam, Aquarium]
  beyond: [Mumiy Troll, Splean]
  tracks: |
    Хочешь? | 2000 | Прости меня моя любовь | 2 | tender, passionate | love
    Искала | 2000 | Прости меня моя любовь | 4 | energetic, passionate | love
    Ариведерчи | 1999 | Земфира | 3 | bittersweet, raw | farewell
- name: Aquarium
  aliases: [Аквариум, Akvarium]
  country: RU
  language: ru
  voice: male
  fame: 3
  genres: [russian rock, folk rock, art rock]
  moods: [reflective, spiritual]
  sound: Boris Grebenshchikov's bleating riddles of Buddhism and old Russia
  kin: [Kino, Nautilus Pompilius, Vladimir Vysotsky, Zemfira, Marek Grechuta, Bob Dylan]
  beyond: [DDT]
  tracks: |
    Город золотой | 1986 | Десять стрел | 1 | tender, spiritual | faith | from Assa
    Поезд в огне | 1988 | | 3 | reflective, rebellious | war, protest
    Рок-н-ролл мёртв | 1983 | Радио Африка | 3 | dark, passionate | music
- name: Nautilus Pompilius
  aliases: [Наутилус Помпилиус]
  country: RU
  language: ru
  voice: male
  fame: 3
  genres: [russian rock, new wave, post-punk]
  moods: [melancholic, dark]
  instruments: [saxophone]
  sound: sombre Urals new wave with parables and cold saxophone
  kin: [Kino, Aquarium, Zemfira, Ploho, Ekatarina Velika, Molchat Doma]
  beyond: [Agata Kristi]
  tracks: |
    Крылья | 1995 | Крылья | 2 | melancholic, dark | love | from Brother
    Я хочу быть с тобой | 1988 | Князь тишины | 2 | sad, passionate | grief
    Скованные одной цепью | 1986 | Разлука | 3 | dark, rebellious | protest
    Прогулки по воде | 1993 | Чужая земля | 2 | reflective, spiritual | faith
- name: Grazhdanskaya Oborona
  aliases: [Гражданская оборона, Egor Letov]
  country: RU
  language: ru
  voice: male
  fame: 2
  genres: [punk rock, russian rock, lo-fi]
  moods: [raw, angry]
  sound: Siberian despair howled through blown-out home recordings
  kin: [Kino, Vladimir Vysotsky, Ploho, Aquarium, Nautilus Pompilius, Ton Steine Scherben]
  beyond: [Yanka Dyagileva]
  tracks: |
    Всё идёт по плану | 1988 | Всё идёт по плану | 3 | raw, rebellious | protest | explicit
    Моя оборона | 1989 | Здорово и вечно | 3 | raw, melancholic
    Русское поле экспериментов | 1989 | Русское поле экспериментов | 4 | dark, angry | death | explicit
- name: Vladimir Vysotsky
  aliases: [Владимир Высоцкий]
  country: RU
  language: ru
  voice: male
  fame: 3
  genres: [singer-songwriter, folk, bard music]
  moods: [raw, passionate]
  instruments: [acoustic guitar]
  sound: throat-tearing ballads of convicts, soldiers and climbers
  kin: [Jacques Brel, Georges Brassens, Grazhdanskaya Oborona, Aquarium, Kino]
  beyond: [Bulat Okudzhava, Jacek Kaczmarski]
  tracks: |
    Кони привередливые | 1972 | | 3 | passionate, dark | death
    Песня о друге | 1966 | | 2 | reflective, raw | friendship
    Охота на волков | 1968 | | 4 | angry, tense | freedom
- name: Ploho
  aliases: [Плохо]
  country: RU
  language: ru
  voice: male
  fame: 2
  genres: [post-punk, coldwave, new wave]
  moods: [dark, melancholic]
  sound: Novosibirsk tower-block gloom over ticking drums and chorused guitar
  kin: [Molchat Doma, Kino, Nautilus Pompilius, Grazhdanskaya Oborona, Ekatarina Velika]
  beyond: [Motorama, Buerak]
  tracks: |
    Новостройки | 2015 | Новостройки | 3 | dark, melancholic | city
    Город устал | | | 3 | melancholic, nocturnal | city
    Закладка | | | 4 | dark, danceable
- name: Czesław Niemen
  country: PL
  language: pl
  voice: male
  fame: 3
  genres: [progressive rock, soul, psychedelic rock]
  moods: [passionate, epic]
  instruments: [organ]
  sound: a Slavic soul scream over Hammond organ and Romantic poetry
  kin: [Marek Grechuta, Maanam, Cem Karaca, Myslovitz, Lucio Battisti]
  beyond: [Breakout, SBB]
  tracks: |
    Dziwny jest ten świat | 1967 | Dziwny jest ten świat | 3 | passionate, epic | protest
    Sen o Warszawie | 1966 | | 3 | anthemic, nostalgic | city, home
    Bema pamięci żałobny rapsod | 1970 | Enigmatic | 2 | epic, spiritual | death, history
- name: Maanam
  country: PL
  language: pl
  voice: female
  fame: 3
  genres: [new wave, post-punk, rock]
  moods: [energetic, passionate]
  sound: Kora's clipped, imperious voice over wiry Kraków guitars
  kin: [Ekatarina Velika, Nena, Myslovitz, Czesław Niemen, Kino]
  beyond: [Republika, Lady Pank]
  tracks: |
    Kocham cię, kochanie moje | 1982 | | 2 | romantic, dreamy | love
    Krakowski spleen | 1983 | Nocny patrol | 2 | melancholic, atmospheric | city
    Boskie Buenos | 1980 | Maanam | 5 | energetic, quirky | travel
- name: Myslovitz
  country: PL
  language: pl
  voice: male
  fame: 3
  genres: [alternative rock, britpop, indie rock]
  moods: [melancholic, bittersweet]
  sound: Silesian guitar melancholy with Britpop jangle and shoegaze haze
  kin: [Dawid Podsiadło, kent, Maanam, Okean Elzy, Radiohead, Los Planetas]
  beyond: [Hey]
  tracks: |
    Długość dźwięku samotności | 1999 | Miłość w czasach popkultury | 3 | bittersweet, anthemic | loneliness
    Dla Ciebie | 1999 | Miłość w czasach popkultury | 3 | romantic, passionate | love
    Scenariusz dla moich sąsiadów | 1997 | Z rozmyślań przy śniadaniu | 4 | energetic, bittersweet
- name: Dawid Podsiadło
  country: PL
  language: pl
  voice: male
  fame: 3
  genres: [pop, indie pop, synth-pop]
  moods: [bittersweet, danceable]
  sound: self-mocking, small-town indie pop grown to stadium size
  kin: [Myslovitz, Maanam, kent, Calcutta, AnnenMayKantereit]
  beyond: [sanah, Kortez]
  tracks: |
    Małomiasteczkowy | 2018 | Małomiasteczkowy | 4 | danceable, playful | identity, home
    Nie ma fal | 2018 | Małomiasteczkowy | 3 | bittersweet, groovy | love
    Trójkąty i kwadraty | 2013 | Comfort and Happiness | 4 | uplifting, bittersweet
    Let You Down | 2022 | | 3 | melancholic, cinematic | heartbreak | language en; from Cyberpunk: Edgerunners
- name: Marek Grechuta
  country: PL
  language: pl
  voice: male
  fame: 2
  genres: [singer-songwriter, progressive folk, art rock]
  moods: [tender, reflective]
  instruments: [piano, violin]
  sound: sung poetry with Kraków cabaret strings and jazz-rock flights
  kin: [Czesław Niemen, Fabrizio De André, Aquarium, Jacques Brel, Maanam]
  beyond: [Ewa Demarczyk, Skaldowie]
  tracks: |
    Dni, których nie znamy | 1971 | Korowód | 3 | hopeful, reflective | perseverance
    Niepewność | 1970 | Marek Grechuta & Anawa | 2 | romantic, tender | love, friendship
    Korowód | 1971 | Korowód | 4 | hypnotic, epic | history
- name: Ekatarina Velika
  aliases: [EKV, Екатарина Велика]
  country: RS
  language: sr
  voice: male
  fame: 2
  genres: [post-punk, new wave, art rock]
  moods: [dark, passionate]
  sound: urgent Belgrade poetry over glassy keyboards and taut bass
  kin: [Kino, Maanam, Nautilus Pompilius, Soda Stereo, Ploho]
  beyond: [Haustor, Azra]
  tracks: |
    Par godina za nas | 1989 | Samo par godina za nas | 4 | anthemic, bittersweet | love
    Krug | 1989 | Samo par godina za nas | 4 | energetic, passionate
    Ti si sav moj bol | 1986 | S' vetrom uz lice | 4 | dark, passionate | longing
- name: The Klezmatics
  country: US
  language: yi
  voice: male
  fame: 2
  genres: [folk, klezmer]
  moods: [passionate, danceable]
  sound: ecstatic Yiddish song with downtown jazz nerve
  kin: [Naftule Brandwein, Fanfare Ciocărlia, Taraf de Haïdouks, Goran Bregović, Gogol Bordello, Kočani Orkestar]
  tracks: |
    Shnirele, Perele | 1990 | Rhythm + Jews | 3 | spiritual | faith
    Man in a Hat | 1995 | Jews with Horns | 5 | playful | city | language en
    Mermaid's Avenue | 2006 | Wonder Wheel | 3 | happy | city | language en
- name: Naftule Brandwein
  country: US
  voice: none
  fame: 1
  genres: [folk, klezmer]
  moods: [passionate, playful]
  sound: a wild, sobbing clarinet on crackling wedding dances
  kin: [The Klezmatics, Taraf de Haïdouks, Fanfare Ciocărlia, Sidney Bechet, Kočani Orkestar, Goran Bregović]
  tracks: |
    Der Heyser Bulgar | 1923 | | 4 | danceable
    Firn di Mekhutonim Aheym | 1923 | | 2 | bittersweet | wedding
- name: Kočani Orkestar
  country: MK
  voice: none
  fame: 2
  genres: [world, balkan brass, romani music]
  moods: [energetic, danceable]
  sound: Macedonian wedding brass in limping, funky metres
  kin: [Fanfare Ciocărlia, Goran Bregović, Taraf de Haïdouks, Esma Redžepova, Šaban Bajramović, Beirut]
  tracks: |
    Siki, Siki Baba | 2002 | Alone at My Wedding | 4 | danceable | | vocal; voice male
    L'Orient est rouge | 1997 | L'Orient est rouge | 4 | passionate
- name: Mikis Theodorakis
  country: GR
  language: el
  voice: mixed
  fame: 3
  genres: [laïko, film score]
  moods: [passionate, epic]
  sound: bouzouki anthems that set poets against dictators
  kin: [Vassilis Tsitsanis, Markos Vamvakaris, Eleni Karaindrou, Goran Bregović, Nino Rota, Víctor Jara]
  tracks: |
    Zorba's Dance | 1964 | Zorba the Greek | 4 | danceable | dancing | instrumental; from Zorba the Greek
    Sto Perigiali to Kryfo | 1962 | | 2 | melancholic | sea
- name: Vassilis Tsitsanis
  country: GR
  language: el
  voice: mixed
  fame: 2
  genres: [folk, rebetiko, laïko]
  moods: [melancholic, warm]
  sound: graceful bouzouki songs of wartime Sundays and tavern nights
  kin: [Markos Vamvakaris, Mikis Theodorakis, Amália Rodrigues, Šaban Bajramović, Eleni Karaindrou, Carlos Gardel]
  tracks: |
    Synnefiasmeni Kyriaki | 1948 | | 2 | sad
    Archontissa | 1938 | | 2 | romantic | longing
- name: Markos Vamvakaris
  country: GR
  language: el
  voice: male
  fame: 2
  genres: [folk, rebetiko]
  moods: [raw, melancholic]
  sound: gruff bouzouki blues from the hash dens of Piraeus
  kin: [Vassilis Tsitsanis, Mikis Theodorakis, Šaban Bajramović, Carlos Gardel, Son House, Amália Rodrigues]
  tracks: |
    Fragosyriani | 1935 | | 3 | warm | love
    Ta Matoklada Sou Lampoun | | | 3 | romantic | love
