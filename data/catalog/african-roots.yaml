- name: Tinariwen
  country: ML
  language: tmh
  voice: male
  fame: 3
  genres: [world, desert blues, blues rock]
  moods: [hypnotic, reflective]
  instruments: [electric guitar]
  sound: loping Saharan guitars, handclaps and songs of Tuareg exile
  kin: [Tamikrest, Imarhan, Bombino, Mdou Moctar, Ali Farka Touré, Etran de L'Aïr, Songhoy Blues]
  tracks: |
    Sastanàqqàm | 2017 | Elwan | 4 | hypnotic, groovy | home
    Nànnuflày | 2017 | Elwan | 2 | hypnotic, reflective
    Cler Achel | 2007 | Aman Iman | 3 | groovy, hypnotic
    Tenere Taqqim Tossam | 2011 | Tassili | 3 | warm, hypnotic | nature
    Matadjem Yinmixan | 2007 | Aman Iman | 4 | groovy, rebellious | protest
- name: Mdou Moctar
  country: NE
  language: tmh
  voice: male
  fame: 3
  genres: [world, desert blues, psychedelic rock]
  moods: [psychedelic, energetic]
  instruments: [electric guitar]
  sound: scorching left-handed solos over accelerating Tuareg wedding rhythms
  kin: [Bombino, Etran de L'Aïr, Tinariwen, Imarhan, Songhoy Blues, Tamikrest, Jimi Hendrix]
  tracks: |
    Chismiten | 2021 | Afrique Victime | 5 | psychedelic, energetic
    Afrique Victime | 2021 | Afrique Victime | 4 | passionate, psychedelic | protest
    Tala Tannam | 2021 | Afrique Victime | 2 | tender, hypnotic | love
    Funeral for Justice | 2024 | Funeral for Justice | 5 | angry, noisy | protest
- name: Bombino
  country: NE
  language: tmh
  voice: male
  fame: 2
  genres: [world, desert blues, blues rock]
  moods: [hypnotic, energetic]
  instruments: [electric guitar]
  sound: quicksilver Agadez guitar runs with a galloping bounce
  kin: [Mdou Moctar, Tinariwen, Tamikrest, Etran de L'Aïr, Imarhan, Vieux Farka Touré, Songhoy Blues]
  tracks: |
    Amidinine | 2013 | Nomad | 4 | groovy, raw | friendship
    Azamane Tiliade | 2013 | Nomad | 5 | energetic, raw
    Tar Hani | 2011 | Agadez | 3 | hypnotic, warm | love
- name: Tamikrest
  country: ML
  language: tmh
  voice: male
  fame: 2
  genres: [world, desert blues, psychedelic rock]
  moods: [hypnotic, atmospheric]
  instruments: [electric guitar]
  sound: Tuareg resistance songs with dub space and ululating cries
  kin: [Tinariwen, Imarhan, Bombino, Mdou Moctar, Songhoy Blues, Etran de L'Aïr, Ali Farka Touré]
  tracks: |
    Imanin bas zihoun | 2013 | Chatma | 4 | groovy, energetic
    Djanegh etoumast | 2013 | Chatma | 4 | hypnotic, rebellious
    Awnafin | 2020 | Tamotaït | 3 | hypnotic, groovy
- name: Imarhan
  country: DZ
  language: tmh
  voice: male
  fame: 2
  genres: [world, desert blues, psychedelic rock]
  moods: [hypnotic, warm]
  instruments: [electric guitar]
  sound: supple Tamanrasset guitar songs, by turns funky and hushed
  kin: [Tinariwen, Tamikrest, Bombino, Mdou Moctar, Etran de L'Aïr, Songhoy Blues, Altın Gün]
  tracks: |
    Tahabort | 2016 | Imarhan | 4 | groovy, energetic
    Achinkad | 2021 | Aboogi | 3 | hypnotic, reflective
    Azzaman | 2018 | Temet | 4 | groovy, hypnotic
- name: Etran de L'Aïr
  country: NE
  language: tmh
  voice: male
  fame: 2
  genres: [world, desert blues, garage rock]
  moods: [sunny, hypnotic]
  instruments: [electric guitar]
  sound: a family wedding band's three tumbling, jubilant guitars
  kin: [Mdou Moctar, Bombino, Imarhan, Tinariwen, Tamikrest, Songhoy Blues]
  beyond: [Les Filles de Illighadad]
  tracks: |
    Imouwizla | 2022 | Agadez | 4 | sunny, hypnotic
    Toubouk Ine Chihoussay | 2022 | Agadez | 5 | energetic, euphoric
    Imouha | 2024 | 100% Sahara Guitar | 5 | energetic, happy
- name: Songhoy Blues
  country: ML
  language: ses
  voice: male
  fame: 2
  genres: [world, desert blues, blues rock, afro-rock]
  moods: [energetic, groovy]
  instruments: [electric guitar]
  sound: wiry, punk-spirited boogie from exiles of northern Mali
  kin: [Mdou Moctar, Vieux Farka Touré, Bombino, Tinariwen, Amadou & Mariam, Ali Farka Touré, Tamikrest]
  tracks: |
    Soubour | 2015 | Music in Exile | 4 | raw, groovy | perseverance
    Bamako | 2017 | Résistance | 5 | danceable, energetic | city, party
    Al Hassidi Terei | 2015 | Music in Exile | 4 | energetic, raw
- name: Ali Farka Touré
  country: ML
  language: ses
  voice: male
  fame: 3
  genres: [world, desert blues, blues]
  moods: [hypnotic, meditative]
  instruments: [acoustic guitar, electric guitar]
  sound: circling one-chord guitar meditations from the banks of the Niger
  kin: [Boubacar Traoré, Vieux Farka Touré, Toumani Diabaté, Tinariwen, Oumou Sangaré, John Lee Hooker, Ballaké Sissoko]
  tracks: |
    Ai Du | 1994 | Talking Timbuktu | 2 | hypnotic, sensual | | with Ry Cooder
    Diaraby | 1994 | Talking Timbuktu | 2 | hypnotic, warm | love | with Ry Cooder; language bm
    Savane | 2006 | Savane | 2 | reflective, sparse | | language fr
    Debe | 2005 | In the Heart of the Moon | 2 | calm, meditative | | with Toumani Diabaté; instrumental
- name: Vieux Farka Touré
  country: ML
  language: ses
  voice: male
  fame: 2
  genres: [world, desert blues, blues rock]
  moods: [hypnotic, groovy]
  instruments: [electric guitar]
  sound: his father's river blues played with rock fluency and fire
  kin: [Ali Farka Touré, Bombino, Songhoy Blues, Boubacar Traoré, Tinariwen, Fatoumata Diawara, Khruangbin]
  tracks: |
    Diarabi | 2022 | Ali | 2 | mellow, hypnotic | love | with Khruangbin; language bm
    Tongo Barra | 2022 | Ali | 3 | groovy, hypnotic | | with Khruangbin
    Fafa | 2009 | Fondo | 3 | hypnotic, warm
- name: Toumani Diabaté
  country: ML
  voice: none
  fame: 3
  genres: [world, mande music, folk]
  moods: [meditative, calm]
  instruments: [kora]
  sound: cascading kora lines carrying bass, melody and improvisation at once
  kin: [Ballaké Sissoko, Ali Farka Touré, Sona Jobarteh, Boubacar Traoré, Salif Keita, Rokia Traoré]
  beyond: [Seckou Keita]
  tracks: |
    Jarabi | 1988 | Kaira | 2 | warm, hypnotic
    Bi Lamban | 1999 | New Ancient Strings | 2 | calm, uplifting | | with Ballaké Sissoko
    Cantelowes | 2008 | The Mandé Variations | 1 | meditative, tender
    Elyne Road | 2008 | The Mandé Variations | 1 | calm, reflective
- name: Ballaké Sissoko
  country: ML
  voice: none
  fame: 2
  genres: [world, mande music, folk]
  moods: [calm, meditative]
  instruments: [kora, cello]
  sound: hushed night-time kora, often in conversation with a cello
  kin: [Toumani Diabaté, Sona Jobarteh, Ali Farka Touré, Boubacar Traoré, Rokia Traoré, Hamza El Din, Anouar Brahem]
  tracks: |
    Chamber Music | 2009 | Chamber Music | 1 | calm, tender | | with Vincent Segal
    Niandou | 2015 | Musique de Nuit | 1 | nocturnal, meditative | | with Vincent Segal
    Maimouna | 2012 | At Peace | 1 | calm, warm
- name: Boubacar Traoré
  country: ML
  language: bm
  voice: male
  fame: 2
  genres: [world, desert blues, folk]
  moods: [melancholic, mellow]
  instruments: [acoustic guitar]
  sound: weary, gentle Malian blues with calabash and harmonica
  kin: [Ali Farka Touré, Toumani Diabaté, Vieux Farka Touré, Rokia Traoré, Ballaké Sissoko, Oliver Mtukudzi, Habib Koité]
  tracks: |
    Mariama | 1990 | Mariama | 2 | melancholic, sparse
    Hona | 2015 | Mbalimaou | 2 | mellow, warm
    Mali Twist | 1963 | | 3 | nostalgic, hopeful | home
- name: Salif Keita
  country: ML
  language: bm
  voice: male
  fame: 3
  genres: [world, mande music, afropop]
  moods: [passionate, uplifting]
  sound: a searing golden tenor soaring above Mande strings
  kin: [Youssou N'Dour, Baaba Maal, Oumou Sangaré, Amadou & Mariam, Toumani Diabaté, Rokia Traoré, Mory Kanté]
  tracks: |
    Madan | 2002 | Moffou | 4 | danceable, uplifting
    Yamore | 2002 | Moffou | 2 | romantic, bittersweet | love | with Cesária Evora
    Folon | 1995 | Folon | 1 | reflective, tender | history
    Tekere | 1995 | Folon | 4 | happy, danceable
- name: Oumou Sangaré
  country: ML
  language: bm
  voice: female
  fame: 3
  genres: [world, mande music, folk, wassoulou]
  moods: [groovy, passionate]
  sound: commanding Wassoulou songs for women over skittering harp grooves
  kin: [Fatoumata Diawara, Rokia Traoré, Salif Keita, Ali Farka Touré, Amadou & Mariam, Angélique Kidjo, Sona Jobarteh]
  tracks: |
    Saa Magni | 1993 | Ko Sira | 2 | sad, tender | grief
    Diaraby Nene | 1989 | Moussolou | 3 | hypnotic, sensual | desire
    Kamelemba | 2017 | Mogoya | 4 | groovy, confident
- name: Fatoumata Diawara
  country: ML
  language: bm
  voice: female
  fame: 3
  genres: [world, mande music, folk, wassoulou]
  moods: [warm, groovy]
  sound: smoky Wassoulou melodies over supple, modern guitar grooves
  kin: [Oumou Sangaré, Rokia Traoré, Sona Jobarteh, Amadou & Mariam, Angélique Kidjo, Mayra Andrade, Vieux Farka Touré]
  tracks: |
    Nterini | 2018 | Fenfo | 3 | bittersweet, groovy | longing
    Sowa | 2011 | Fatou | 3 | warm, groovy | children
    Bissa | 2011 | Fatou | 2 | mellow, warm | freedom
- name: Rokia Traoré
  country: ML
  language: bm
  voice: female
  fame: 2
  genres: [world, mande music, folk]
  moods: [tender, hypnotic]
  sound: a quivering voice amid ngoni and dry Gretsch guitar
  kin: [Fatoumata Diawara, Oumou Sangaré, Sona Jobarteh, Ballaké Sissoko, Boubacar Traoré, Salif Keita, Ali Farka Touré]
  tracks: |
    Dounia | 2008 | Tchamantché | 2 | sparse, hypnotic
    M'Bifo | 2003 | Bowmboï | 1 | tender, sparse | love
    Laidu | 1998 | Mouneïssa | 2 | calm, warm
- name: Amadou & Mariam
  country: ML
  language: bm
  voice: mixed
  fame: 3
  genres: [world, afropop, desert blues, worldbeat]
  moods: [sunny, groovy]
  instruments: [electric guitar]
  sound: a married couple's sweet call-and-response over bluesy Bamako guitar
  kin: [Manu Chao, Salif Keita, Fatoumata Diawara, Songhoy Blues, Oumou Sangaré, Ali Farka Touré, Tinariwen]
  tracks: |
    Sabali | 2008 | Welcome to Mali | 3 | dreamy, bittersweet | love
    Je pense à toi | 1998 | Sou Ni Tilé | 2 | romantic, melancholic | love | language fr
    Beaux dimanches | 2004 | Dimanche à Bamako | 3 | sunny, happy | wedding | language fr
    Sénégal Fast Food | 2004 | Dimanche à Bamako | 4 | groovy, playful | travel | language fr; with Manu Chao
- name: Youssou N'Dour
  country: SN
  language: wo
  voice: male
  fame: 3
  genres: [world, mbalax, afropop, worldbeat]
  moods: [uplifting, passionate]
  sound: a keening griot tenor over crackling sabar drums
  kin: [Baaba Maal, Salif Keita, Orchestra Baobab, Angélique Kidjo, Papa Wemba, Peter Gabriel, Cheikh Lô]
  tracks: |
    7 Seconds | 1994 | The Guide (Wommat) | 2 | atmospheric, melancholic | identity | with Neneh Cherry; voice mixed
    Birima | 2000 | Joko | 3 | uplifting, warm | history
    Set | 1990 | Set | 4 | energetic, hopeful
- name: Orchestra Baobab
  country: SN
  language: wo
  voice: male
  fame: 3
  genres: [world, son cubano, afropop]
  moods: [warm, mellow]
  instruments: [electric guitar, saxophone]
  sound: Cuban sway, Wolof song and liquid guitar from Dakar nightclubs
  kin: [Buena Vista Social Club, Youssou N'Dour, Franco, Tabu Ley Rochereau, Baaba Maal, Cesária Evora]
  beyond: [Bembeya Jazz National]
  tracks: |
    Utrus Horas | 1982 | Pirates Choice | 2 | nocturnal, melancholic | | language pov
    Coumba | 1982 | Pirates Choice | 3 | sunny, warm | love | language fr
    Bul Ma Miin | 2002 | Specialist in All Styles | 4 | groovy, danceable
- name: Baaba Maal
  country: SN
  language: ff
  voice: male
  fame: 3
  genres: [world, afropop, folk, mbalax]
  moods: [spiritual, hypnotic]
  sound: piercing Fulani cries above rippling acoustic guitars
  kin: [Youssou N'Dour, Salif Keita, Ali Farka Touré, Orchestra Baobab, Toumani Diabaté, Oumou Sangaré, Cheikh Lô]
  tracks: |
    Lam Tooro | 1989 | Djam Leelii | 2 | hypnotic, meditative | | with Mansour Seck
    African Woman | 1994 | Firin' in Fouta | 4 | danceable, uplifting
    Fulani Rock | 2016 | The Traveller | 4 | energetic, hypnotic | identity
- name: Sona Jobarteh
  country: GM
  language: mnk
  voice: female
  fame: 2
  genres: [world, mande music, folk]
  moods: [warm, uplifting]
  instruments: [kora]
  sound: sparkling kora and a serene voice from a griot dynasty
  kin: [Toumani Diabaté, Fatoumata Diawara, Ballaké Sissoko, Rokia Traoré, Oumou Sangaré, Salif Keita, Habib Koité]
  tracks: |
    Jarabi | 2011 | Fasiya | 3 | warm, uplifting | love
    Gambia | 2015 | | 3 | sunny, happy | home
    Saya | 2011 | Fasiya | 2 | tender, melancholic | grief
- name: Franco
  aliases: [Franco Luambo, Franco & TPOK Jazz]
  country: CD
  language: ln
  voice: male
  fame: 3
  genres: [world, congolese rumba, soukous]
  moods: [warm, hypnotic]
  instruments: [electric guitar]
  sound: long, gossiping rumbas that bloom into ringing guitar workouts
  kin: [Tabu Ley Rochereau, Mbilia Bel, Papa Wemba, Kanda Bongo Man, Orchestra Baobab, Fally Ipupa]
  beyond: [Sam Mangwana]
  tracks: |
    Mario | 1985 | Mario | 3 | groovy, warm | storytelling
    Kinsiona | | | 2 | sad, tender | grief | language kg
    Liberté | | | 3 | warm, danceable
- name: Tabu Ley Rochereau
  country: CD
  language: ln
  voice: male
  fame: 2
  genres: [world, congolese rumba, soukous]
  moods: [romantic, sunny]
  sound: a sweet high tenor floating over elegant Kinshasa rumba
  kin: [Franco, Mbilia Bel, Papa Wemba, Kanda Bongo Man, Orchestra Baobab, Fally Ipupa]
  beyond: [Sam Mangwana]
  tracks: |
    Muzina | 1994 | Muzina | 4 | uplifting, danceable | faith
    Mokolo Nakokufa | 1966 | | 2 | reflective, bittersweet | death
    Kaful Mayay | 1973 | | 3 | groovy, warm
- name: Papa Wemba
  country: CD
  language: ln
  voice: male
  fame: 3
  genres: [congolese rumba, soukous, afropop]
  moods: [danceable, passionate]
  sound: a high, cracked cry and dandy flair over racing rumba
  kin: [Franco, Tabu Ley Rochereau, Fally Ipupa, Kanda Bongo Man, Mbilia Bel, Youssou N'Dour, Koffi Olomide]
  tracks: |
    Yolele | 1995 | Emotion | 4 | sunny, danceable
    Show Me the Way | 1995 | Emotion | 3 | smooth, hopeful
    Maria Valencia | 1992 | Le Voyageur | 3 | warm, groovy
- name: Kanda Bongo Man
  country: CD
  language: ln
  voice: male
  fame: 2
  genres: [world, soukous, congolese rumba]
  moods: [happy, danceable]
  instruments: [electric guitar]
  sound: non-stop kwassa kwassa with dizzy, sparkling lead guitar
  kin: [Papa Wemba, Franco, Tabu Ley Rochereau, Mbilia Bel, Fally Ipupa, Kassav']
  beyond: [Diblo Dibala]
  tracks: |
    Monie | | | 5 | happy, danceable
    Sai | | | 5 | sunny, danceable
    Iyole | 1981 | Iyole | 4 | euphoric, danceable
- name: Mbilia Bel
  aliases: [M'bilia Bel]
  country: CD
  language: ln
  voice: female
  fame: 2
  genres: [world, congolese rumba, soukous]
  moods: [romantic, warm]
  sound: a cool, creamy soprano gliding through eighties rumba
  kin: [Tabu Ley Rochereau, Franco, Papa Wemba, Kanda Bongo Man, Fally Ipupa, Brenda Fassie]
  beyond: [Tshala Muana]
  tracks: |
    Nakei Nairobi | | | 3 | warm, danceable | friendship, travel
    Eswi Yo Wapi | 1983 | | 3 | sunny, groovy
    Nadina | | | 3 | romantic, smooth
- name: Fally Ipupa
  country: CD
  language: ln
  voice: male
  fame: 3
  genres: [congolese rumba, soukous, afropop]
  moods: [smooth, danceable]
  sound: velvet rumba crooning polished with Parisian R&B
  kin: [Papa Wemba, Franco, Aya Nakamura, Wizkid, Sauti Sol, Tabu Ley Rochereau, Koffi Olomide]
  tracks: |
    Eloko Oyo | 2017 | Tokooos | 3 | hypnotic, uplifting
    Original | 2014 | | 5 | danceable, energetic | dancing
    Bad Boy | 2017 | Tokooos | 3 | smooth, danceable | love | with Aya Nakamura; language fr
- name: Konono N°1
  country: CD
  language: kg
  voice: mixed
  fame: 2
  genres: [world, experimental, folk]
  moods: [hypnotic, raw, noisy]
  instruments: [percussion]
  sound: thumb pianos distorted through junkyard amplifiers into roaring trance
  kin: [Francis Bebey, Omar Souleyman, Orchestre Poly-Rythmo de Cotonou, Etran de L'Aïr, Thomas Mapfumo, Mdou Moctar]
  beyond: [Kasai Allstars]
  tracks: |
    Lufuala Ndonga | 2004 | Congotronics | 5 | hypnotic, noisy
    Paradiso | 2004 | Congotronics | 4 | hypnotic, raw
    Kule Kule | 2004 | Congotronics | 3 | hypnotic, raw
- name: Mulatu Astatke
  country: ET
  voice: none
  fame: 3
  genres: [world, ethio-jazz, jazz, afro-jazz]
  moods: [nocturnal, groovy, hypnotic]
  instruments: [vibraphone, saxophone]
  sound: smoky Ethiopian scales over vibraphone and Latin percussion
  kin: [Hailu Mergia, Getatchew Mekurya, Mahmoud Ahmed, Alemayehu Eshete, Tony Allen, Ebo Taylor, The Budos Band]
  tracks: |
    Tezeta (Nostalgia) | 1972 | | 1 | nostalgic, tender
    Yègellé Tezeta | 1972 | | 3 | groovy, cinematic | | from Broken Flowers
    Yèkèrmo Sèw | 1969 | | 3 | nocturnal, hypnotic | | from Broken Flowers
    Gubèlyé | 1974 | | 2 | dark, nocturnal
- name: Mahmoud Ahmed
  country: ET
  language: am
  voice: male
  fame: 2
  genres: [world, ethio-jazz, soul, tizita]
  moods: [passionate, hypnotic]
  sound: quavering Amharic soul above brooding, circling horns
  kin: [Alemayehu Eshete, Mulatu Astatke, Getatchew Mekurya, Hailu Mergia, Aster Aweke, Orchestra Baobab]
  beyond: [Tilahun Gessesse]
  tracks: |
    Erè Mèla Mèla | 1975 | Erè Mèla Mèla | 3 | hypnotic, nocturnal | longing
    Tezeta | 1975 | | 1 | nostalgic, melancholic | longing
    Kulun Mankwalesh | 1973 | | 3 | groovy, hypnotic | wedding
- name: Hailu Mergia
  country: ET
  voice: none
  fame: 2
  genres: [world, ethio-jazz, jazz-funk, tizita]
  moods: [mellow, hypnotic]
  instruments: [organ, accordion]
  sound: woozy organ and accordion melodies wandering through tape haze
  kin: [Mulatu Astatke, Getatchew Mekurya, Mahmoud Ahmed, Alemayehu Eshete, Francis Bebey, Khruangbin, Emahoy Tsegué-Maryam Guèbrou]
  tracks: |
    Wede Harer Guzo | 1978 | Wede Harer Guzo | 3 | warm, hypnotic
    Musicawi Silt | 1977 | Tche Belew | 4 | groovy, energetic
    Shemonmuanaye | 1985 | Hailu Mergia & His Classical Instrument | 2 | dreamy, nostalgic
    Anchin Kfu Ayinkash | 1978 | Wede Harer Guzo | 2 | mellow, nostalgic
- name: Alemayehu Eshete
  country: ET
  language: am
  voice: male
  fame: 1
  genres: [ethio-jazz, soul, funk]
  moods: [groovy, raw]
  sound: pompadoured Addis soul full of yelps and snaking brass
  kin: [Mahmoud Ahmed, Mulatu Astatke, Getatchew Mekurya, Hailu Mergia, Aster Aweke, Orchestre Poly-Rythmo de Cotonou, James Brown]
  tracks: |
    Telantena Zare | | | 3 | groovy, hypnotic
    Addis Ababa Bete | | | 3 | groovy, nostalgic | city, home
    Tchero Adari Negn | | | 4 | groovy, raw
- name: Getatchew Mekurya
  country: ET
  voice: none
  fame: 1
  genres: [world, ethio-jazz, jazz, tizita]
  moods: [hypnotic, raw]
  instruments: [saxophone]
  sound: warrior chants turned into huge, trembling tenor saxophone
  kin: [Mulatu Astatke, Hailu Mergia, Mahmoud Ahmed, Alemayehu Eshete, Aster Aweke, Albert Ayler]
  beyond: [The Ex]
  tracks: |
    Yègènèt Muziqa | 1972 | Negus of Ethiopian Sax | 2 | hypnotic, nocturnal
    Shellèla | 1972 | Negus of Ethiopian Sax | 3 | raw, passionate
    Ambassèl | 1972 | Negus of Ethiopian Sax | 2 | melancholic, hypnotic
- name: Aster Aweke
  country: ET
  language: am
  voice: female
  fame: 2
  genres: [world, ethio-jazz, soul, tizita]
  moods: [passionate, groovy]
  sound: swooping, needle-fine Amharic vocals over brassy soul
  kin: [Mahmoud Ahmed, Alemayehu Eshete, Mulatu Astatke, Hailu Mergia, Oumou Sangaré, Angélique Kidjo]
  beyond: [Gigi]
  tracks: |
    Kabu | 1991 | Kabu | 2 | passionate, melancholic
    Tchewata | 1991 | Kabu | 3 | groovy, warm
- name: Miriam Makeba
  country: ZA
  language: xh
  voice: female
  fame: 4
  genres: [world, afropop, jazz, afro-soul]
  moods: [warm, uplifting]
  sound: Xhosa clicks, township swing and the dignity of exile
  kin: [Hugh Masekela, Angélique Kidjo, Ladysmith Black Mambazo, Mahlathini and the Mahotella Queens, Harry Belafonte, Brenda Fassie, Cesária Evora]
  tracks: |
    Pata Pata | 1967 | Pata Pata | 4 | happy, danceable | dancing
    The Click Song | 1960 | Miriam Makeba | 3 | playful, warm | wedding
    Malaika | | | 2 | tender, romantic | love | language sw
    Soweto Blues | 1977 | | 3 | passionate, bittersweet | protest, history | language en
- name: Hugh Masekela
  country: ZA
  language: en
  voice: male
  fame: 3
  genres: [world, jazz, jazz-funk, afro-jazz, cape jazz]
  moods: [warm, groovy]
  instruments: [trumpet]
  sound: burnished flugelhorn, township jive and growled freedom songs
  kin: [Miriam Makeba, Manu Dibango, Fela Kuti, Tony Allen, Osibisa, Oliver Mtukudzi, Abdullah Ibrahim]
  tracks: |
    Grazing in the Grass | 1968 | The Promise of a Future | 3 | sunny, groovy | | instrumental
    Stimela (Coal Train) | 1974 | I Am Not Afraid | 3 | passionate, dark | work, protest
    Don't Go Lose It Baby | 1984 | Techno-Bush | 4 | danceable, groovy
    Bring Him Back Home (Nelson Mandela) | 1987 | Tomorrow | 4 | hopeful, anthemic | freedom, protest
- name: Ladysmith Black Mambazo
  country: ZA
  language: zu
  voice: male
  fame: 3
  genres: [world, a cappella, gospel, isicathamiya]
  moods: [spiritual, warm]
  instruments: [choir]
  sound: soft-stepping Zulu harmonies with a deep cushion of basses
  kin: [Miriam Makeba, Mahlathini and the Mahotella Queens, Johnny Clegg, Paul Simon, Oliver Mtukudzi, Hugh Masekela]
  beyond: [Soweto Gospel Choir]
  tracks: |
    Homeless | 1986 | | 1 | spiritual, melancholic | home
    Hello My Baby | 1987 | Shaka Zulu | 2 | warm, playful | love | language en
    Rain, Rain, Beautiful Rain | 1987 | Shaka Zulu | 1 | calm, hopeful | rain | language en
- name: Mahlathini and the Mahotella Queens
  country: ZA
  language: zu
  voice: mixed
  fame: 2
  genres: [world, mbaqanga, afropop]
  moods: [happy, danceable]
  sound: a goat-deep groan against bright harmonies and springy bass
  kin: [Ladysmith Black Mambazo, Miriam Makeba, Johnny Clegg, Brenda Fassie, Thomas Mapfumo, Kanda Bongo Man, Hugh Masekela]
  tracks: |
    Kazet | 1987 | | 4 | happy, danceable
    Thokozile | 1987 | Thokozile | 4 | sunny, groovy
    Lilizela Mlilizeli | 1987 | Thokozile | 4 | energetic, happy
- name: Brenda Fassie
  country: ZA
  language: zu
  voice: female
  fame: 3
  genres: [afropop, kwaito, dance-pop]
  moods: [danceable, uplifting]
  sound: township bubblegum and kwaito sung with wild, brassy joy
  kin: [Miriam Makeba, Master KG, Mahlathini and the Mahotella Queens, Johnny Clegg, Lucky Dube, Angélique Kidjo]
  beyond: [Yvonne Chaka Chaka]
  tracks: |
    Vuli Ndlela | 1997 | Memeza | 4 | euphoric, danceable | wedding | language xh
    Weekend Special | 1983 | | 4 | groovy, danceable | love | language en
    Too Late for Mama | 1989 | | 3 | bittersweet, passionate | storytelling | language en
- name: Johnny Clegg
  aliases: [Johnny Clegg & Savuka]
  country: ZA
  language: en
  voice: male
  fame: 3
  genres: [afropop, pop rock, mbaqanga, worldbeat, maskandi]
  moods: [uplifting, anthemic]
  sound: Zulu guitar and choruses welded to anti-apartheid pop
  kin: [Ladysmith Black Mambazo, Paul Simon, Mahlathini and the Mahotella Queens, Lucky Dube, Oliver Mtukudzi, Miriam Makeba, Youssou N'Dour]
  tracks: |
    Asimbonanga | 1987 | Third World Child | 2 | hopeful, spiritual | protest, freedom
    Scatterlings of Africa | 1982 | | 4 | uplifting, anthemic | identity
    Dela | 1989 | Cruel, Crazy, Beautiful World | 4 | happy, romantic | love
- name: Oliver Mtukudzi
  country: ZW
  language: sn
  voice: male
  fame: 3
  genres: [world, afropop, folk]
  moods: [warm, reflective]
  instruments: [acoustic guitar]
  sound: husky Shona parables over gently rolling guitar
  kin: [Thomas Mapfumo, Hugh Masekela, Ladysmith Black Mambazo, Johnny Clegg, Boubacar Traoré, Sauti Sol, Habib Koité]
  tracks: |
    Todii | 1999 | Tuku Music | 3 | bittersweet, warm | grief
    Neria | 1993 | | 1 | tender, sad | grief, perseverance | from Neria
    Wasakara | 2000 | Bvuma (Tolerance) | 3 | groovy, warm
- name: Thomas Mapfumo
  country: ZW
  language: sn
  voice: male
  fame: 2
  genres: [world, chimurenga, afropop]
  moods: [hypnotic, rebellious]
  sound: ancestral mbira patterns moved to electric guitars for the struggle
  kin: [Oliver Mtukudzi, Mahlathini and the Mahotella Queens, Fela Kuti, Hugh Masekela, King Sunny Adé, Amanaz]
  beyond: [Bhundu Boys]
  tracks: |
    Shumba | 1981 | Gwindingwi Rine Shumba | 3 | hypnotic, groovy
    Hokoyo | 1978 | Hokoyo! | 4 | groovy, rebellious | protest
    Corruption | 1989 | Corruption | 3 | groovy, rebellious | protest | language en
- name: WITCH
  aliases: [W.I.T.C.H.]
  country: ZM
  language: en
  voice: male
  fame: 2
  genres: [afro-rock, zamrock, psychedelic rock, garage rock]
  moods: [raw, psychedelic]
  sound: fuzz-caked Zambian garage rock with a Jagger strut
  kin: [Amanaz, William Onyeabor, Orchestre Poly-Rythmo de Cotonou, Mdou Moctar, The Lijadu Sisters, Erkin Koray, Ngozi Family]
  tracks: |
    Lazy Bones | 1975 | Lazy Bones!! | 3 | raw, groovy | work
    Strange Dream | 1975 | Lazy Bones!! | 2 | psychedelic, mellow
    Introduction | 1973 | Introduction | 4 | raw, groovy | music
- name: Amanaz
  country: ZM
  language: en
  voice: male
  fame: 2
  genres: [afro-rock, zamrock, psychedelic rock, folk rock]
  moods: [mellow, psychedelic]
  sound: sleepy, sun-warped fuzz ballads from Zambia's Copperbelt
  kin: [WITCH, The Lijadu Sisters, The Velvet Underground, Kourosh Yaghmaei, William Onyeabor, Thomas Mapfumo, Ngozi Family]
  tracks: |
    Khala My Friend | 1975 | Africa | 2 | warm, bittersweet | friendship
    Sunday Morning | 1975 | Africa | 2 | mellow, dreamy | morning
    History of Man | 1975 | Africa | 3 | heavy, raw | history
- name: Cesária Evora
  country: CV
  language: kea
  voice: female
  fame: 3
  genres: [world, morna, folk, coladeira]
  moods: [melancholic, warm]
  instruments: [acoustic guitar]
  sound: barefoot Cape Verdean laments sung in a calm, smoky alto
  kin: [Mayra Andrade, Bonga, Omara Portuondo, Amália Rodrigues, Buena Vista Social Club, Orchestra Baobab, Susana Baca]
  tracks: |
    Sodade | 1992 | Miss Perfumado | 2 | melancholic, nostalgic | longing, home
    Petit Pays | 1995 | Cesária | 2 | warm, nostalgic | home
    Angola | 1992 | Miss Perfumado | 3 | sunny, groovy
    Sangue de Beirona | 1997 | Cabo Verde | 3 | warm, danceable
- name: Mayra Andrade
  country: CV
  language: kea
  voice: female
  fame: 2
  genres: [world, morna, afropop, coladeira]
  moods: [warm, smooth]
  sound: honeyed Creole songs drifting between island rhythms and afrobeats
  kin: [Cesária Evora, Céu, Fatoumata Diawara, Bonga, Ana Moura, Marisa Monte]
  beyond: [Sara Tavares]
  tracks: |
    Afeto | 2018 | Manga | 3 | smooth, bittersweet | love | language pt
    Manga | 2019 | Manga | 3 | sensual, sunny | desire
    Lua | 2006 | Navega | 3 | warm, groovy | night
- name: Bonga
  country: AO
  language: kmb
  voice: male
  fame: 2
  genres: [world, semba, folk]
  moods: [melancholic, warm]
  sound: a sandpaper voice carrying Angolan exile songs and semba
  kin: [Cesária Evora, Mayra Andrade, Orchestra Baobab, Cartola, Francis Bebey, Boubacar Traoré]
  beyond: [Waldemar Bastos]
  tracks: |
    Mona Ki Ngi Xica | 1972 | Angola 72 | 2 | melancholic, raw | family, farewell
    Mariquinha | | | 4 | danceable, sunny | | language pt
    Kubangela | | | 3 | groovy, warm
- name: Habib Koité
  country: ML
  language: bm
  voice: male
  fame: 2
  genres: [world, mande music]
  moods: [warm, mellow]
  sound: nylon guitar plucked like a hunter's harp
  kin: [Boubacar Traoré, Ali Farka Touré, Rokia Traoré, Salif Keita, Oliver Mtukudzi, Toumani Diabaté]
  tracks: |
    Wassiye | 1998 | Ma Ya | 3 | warm
    Cigarette Abana | 1995 | Muso Ko | 4 | playful
    I Ka Barra | 1995 | Muso Ko | 2 | mellow | work
- name: Cheikh Lô
  country: SN
  language: wo
  voice: male
  fame: 2
  genres: [world, mbalax]
  moods: [warm, spiritual]
  sound: airy acoustic mbalax with a Cuban sway
  kin: [Youssou N'Dour, Orchestra Baobab, Baaba Maal, Habib Koité, Salif Keita, Amadou & Mariam]
  tracks: |
    Né La Thiass | 1996 | Né La Thiass | 3 | warm
    Doxandeme | 1996 | Né La Thiass | 3 | bittersweet | travel
    Degg Gui | 2015 | Balbalou | 2 | tender | | with Flavia Coelho
- name: Koffi Olomide
  country: CD
  language: ln
  voice: male
  fame: 3
  genres: [world, soukous, congolese rumba]
  moods: [danceable, romantic]
  sound: deep-voiced sweet talk that breaks into ndombolo
  kin: [Fally Ipupa, Papa Wemba, Franco, Kanda Bongo Man, Tabu Ley Rochereau, Mbilia Bel]
  tracks: |
    Loi | 1997 | Loi | 5 | danceable | dancing
    Andrada | 1995 | V12 | 4 | danceable
    Effrakata | 2001 | Effrakata | 4 | danceable
- name: Mory Kanté
  country: GN
  language: en
  voice: male
  fame: 3
  genres: [world, mande music, worldbeat]
  moods: [danceable, uplifting]
  sound: electric kora and griot cries on a disco beat
  kin: [Salif Keita, Youssou N'Dour, Toumani Diabaté, Manu Dibango, Angélique Kidjo, Baaba Maal]
  tracks: |
    Yé ké yé ké | 1987 | Akwaba Beach | 5 | danceable | | language man
    Tama | 1987 | Akwaba Beach | 4 | uplifting | | language man
- name: Abdullah Ibrahim
  country: ZA
  voice: none
  fame: 3
  genres: [jazz, cape jazz, piano jazz]
  moods: [warm, spiritual]
  sound: rolling township hymns on unhurried piano
  kin: [Hugh Masekela, Duke Ellington, Keith Jarrett, Thelonious Monk, Miriam Makeba, Emahoy Tsegué-Maryam Guèbrou]
  tracks: |
    Mannenberg | 1974 | | 3 | hopeful
    The Wedding | | | 1 | tender
    Water from an Ancient Well | 1986 | Water from an Ancient Well | 2 | calm
- name: Emahoy Tsegué-Maryam Guèbrou
  country: ET
  voice: none
  fame: 2
  genres: [classical piano, ethio-jazz, tizita]
  moods: [calm, reflective]
  sound: a nun's wandering pentatonic piano waltzes
  kin: [Erik Satie, Hailu Mergia, Mulatu Astatke, Abdullah Ibrahim, Federico Mompou, Alice Coltrane]
  tracks: |
    The Homeless Wanderer | 2006 | Éthiopiques 21 | 1 | reflective
    Mother's Love | 2006 | Éthiopiques 21 | 1 | tender
    Homesickness | 2006 | Éthiopiques 21 | 1 | nostalgic
- name: Ngozi Family
  country: ZM
  language: en
  voice: male
  fame: 1
  genres: [rock, zamrock, garage rock]
  moods: [raw, heavy]
  sound: blunt fuzz riffs from the Zambian copper boom
  kin: [WITCH, Amanaz, Black Sabbath, Blue Cheer, Jimi Hendrix, Mdou Moctar]
  tracks: |
    Day of Judgement | 1976 | Day of Judgement | 3 | heavy
    Hi Babe | 1976 | Day of Judgement | 4 | raw
    Kumanda Kwa Bambo Wanga | 1976 | Day of Judgement | 3 | raw | | language ny
