- name: The Chieftains
  country: IE
  voice: none
  fame: 3
  genres: [celtic, irish folk, folk]
  moods: [warm, playful]
  instruments: [bagpipes, violin, harp]
  sound: uilleann pipes, harp and fiddles arranged like chamber music
  kin: [The Bothy Band, Planxty, Altan, The Dubliners, Clannad, The Gloaming]
  beyond: [De Dannan]
  tracks: |
    O'Sullivan's March | 1977 | The Chieftains 7 | 3 | uplifting, triumphant
    Women of Ireland | 1973 | The Chieftains 4 | 1 | tender, melancholic | | from Barry Lyndon
    The Foggy Dew | 1995 | The Long Black Veil | 2 | epic, melancholic | war, history | with Sinéad O'Connor; vocal; voice female; language en
    The Morning Dew | 1973 | The Chieftains 4 | 4 | energetic, playful
- name: The Dubliners
  country: IE
  language: en
  voice: male
  fame: 3
  genres: [irish folk, celtic, folk]
  moods: [raw, playful]
  instruments: [banjo, violin]
  sound: bearded pub ballads roared in gravel and brass
  kin: [Planxty, The Chieftains, The Bothy Band, Altan, The Gloaming, The Pogues, The Clancy Brothers, Christy Moore]
  tracks: |
    Whiskey in the Jar | 1967 | | 4 | playful, energetic | crime, drinking
    The Wild Rover | 1964 | The Dubliners | 3 | anthemic, warm | drinking
    Rocky Road to Dublin | 1964 | The Dubliners | 4 | energetic, raw | travel
    Raglan Road | | | 1 | melancholic, tender | heartbreak
- name: Clannad
  country: IE
  language: ga
  voice: female
  fame: 3
  genres: [celtic, new age, irish folk]
  moods: [ethereal, atmospheric]
  instruments: [harp]
  sound: misty Donegal family harmonies layered over harp and synths
  kin: [Enya, Altan, Loreena McKennitt, Julie Fowlis, The Chieftains, Eivør, Capercaillie]
  tracks: |
    Theme from Harry's Game | 1982 | Magical Ring | 1 | ethereal, melancholic | | from Harry's Game
    I Will Find You | 1992 | | 2 | ethereal, romantic | love | language en; from The Last of the Mohicans
    In a Lifetime | 1985 | Macalla | 3 | atmospheric, passionate | | with Bono; language en; voice mixed
- name: Planxty
  country: IE
  language: en
  voice: male
  fame: 2
  genres: [irish folk, celtic, folk]
  moods: [warm, reflective]
  instruments: [bagpipes, mandolin]
  sound: interlaced bouzouki, mandolin and pipes around long ballads
  kin: [The Bothy Band, The Chieftains, The Dubliners, Altan, The Gloaming, Lankum, Christy Moore]
  tracks: |
    Raggle Taggle Gypsy / Tabhair Dom Do Lámh | 1973 | Planxty | 4 | energetic, warm | storytelling
    The West Coast of Clare | 1973 | Planxty | 1 | melancholic, tender | longing
    Little Musgrave | 1980 | The Woman I Loved So Well | 2 | reflective, sad | storytelling, death
- name: The Bothy Band
  country: IE
  language: ga
  voice: mixed
  fame: 2
  genres: [irish folk, celtic, folk]
  moods: [energetic, raw]
  instruments: [bagpipes, violin, flute]
  sound: reels played with rock-band drive and clattering clavinet
  kin: [Planxty, Altan, The Chieftains, Clannad, The Gloaming]
  beyond: [Lúnasa, De Dannan]
  tracks: |
    The Kesh Jig | 1975 | The Bothy Band | 5 | energetic, happy | | instrumental
    Fionnghuala | 1976 | Old Hag You Have Killed Me | 4 | playful, sparse
    The Maids of Mitchelstown | 1977 | Out of the Wind, Into the Sun | 2 | hypnotic, melancholic | | instrumental
- name: Julie Fowlis
  country: GB
  language: gd
  voice: female
  fame: 2
  genres: [celtic, scottish folk, folk]
  moods: [tender, uplifting]
  sound: Hebridean Gaelic songs in a voice like clear water
  kin: [Altan, Clannad, The Bothy Band, The Gloaming, Eivør, Capercaillie]
  beyond: [Karine Polwart]
  tracks: |
    Touch the Sky | 2012 | Brave | 4 | uplifting, triumphant | freedom, nature | language en; from Brave
    Hùg Air A' Bhonaid Mhòir | 2007 | Cuilidh | 4 | playful, energetic
    Dh'èirich mi moch madainn cheòthar | 2017 | alterum | 1 | ethereal, melancholic | morning
- name: Altan
  country: IE
  language: ga
  voice: female
  fame: 2
  genres: [irish folk, celtic, folk]
  moods: [warm, energetic]
  instruments: [violin]
  sound: biting Donegal twin fiddles and delicate Irish-language song
  kin: [The Bothy Band, Clannad, Julie Fowlis, The Chieftains, Planxty, The Gloaming]
  beyond: [Dervish]
  tracks: |
    Dúlamán | 1993 | Island Angel | 3 | playful, hypnotic | sea
    Dónal Agus Mórag | 1992 | Harvest Storm | 3 | happy, warm | wedding
    Gleanntáin Ghlas' Ghaoth Dobhair | 1997 | Runaway Sunday | 1 | nostalgic, tender | home
- name: The Gloaming
  country: IE
  language: ga
  voice: male
  fame: 2
  genres: [irish folk, celtic, chamber folk]
  moods: [meditative, melancholic]
  instruments: [violin, piano]
  sound: slow-burning fiddle and sean-nós over spare, modern piano
  kin: [Altan, Planxty, The Bothy Band, Julie Fowlis, The Chieftains, Lankum]
  beyond: [Martin Hayes]
  tracks: |
    Samhradh Samhradh | 2014 | The Gloaming | 1 | tender, meditative | summer
    The Sailor's Bonnet | 2014 | The Gloaming | 3 | uplifting, warm | | instrumental
    Song 44 | 2014 | The Gloaming | 2 | eerie, melancholic
- name: kent
  country: SE
  language: sv
  voice: male
  fame: 3
  genres: [alternative rock, pop rock, synth-pop]
  moods: [melancholic, anthemic]
  sound: wintry Swedish arena gloom, from guitars to synths
  kin: [Håkan Hellström, Myslovitz, Kaizers Orchestra, Radiohead, Indochine, Mew]
  beyond: [Thåström]
  tracks: |
    Musik non stop | 1999 | Hagnesta Hill | 4 | danceable, melancholic | music
    747 | 1997 | Isola | 3 | epic, melancholic | farewell
    Utan dina andetag | 1997 | | 2 | romantic, tender | love
    Dom andra | 2002 | Vapen & ammunition | 4 | dark, anthemic | identity
- name: Håkan Hellström
  country: SE
  language: sv
  voice: male
  fame: 3
  genres: [indie pop, pop rock]
  moods: [euphoric, bittersweet]
  sound: cracked-voiced Gothenburg romance with samba drums and brass
  kin: [kent, Jens Lekman, The Smiths, Calcutta, Los Hermanos, Kaizers Orchestra]
  beyond: [Broder Daniel, Veronica Maggio]
  tracks: |
    Känn ingen sorg för mig Göteborg | 2000 | Känn ingen sorg för mig Göteborg | 5 | euphoric, bittersweet | city, growing up
    Det kommer aldrig va över för mig | 2013 | Det kommer aldrig va över för mig | 4 | anthemic, hopeful | perseverance
    Valborg | 2013 | Det kommer aldrig va över för mig | 2 | nostalgic, bittersweet | spring, love
- name: Kaizers Orchestra
  country: "NO"
  language: no
  voice: male
  fame: 2
  genres: [alternative rock, cabaret, folk rock]
  moods: [dark, quirky]
  instruments: [organ, percussion]
  sound: oil barrels, pump organ and oompah tales of wartime mobsters
  kin: [Tom Waits, Gogol Bordello, kent, Goran Bregović, Håkan Hellström, Noir Désir]
  beyond: [Katzenjammer]
  tracks: |
    Ompa til du dør | 2001 | Ompa til du dør | 4 | dark, playful | storytelling
    Hjerteknuser | 2010 | Violeta Violeta Vol. I | 3 | bittersweet, anthemic | heartbreak
    Kontroll på kontinentet | 2001 | Ompa til du dør | 4 | energetic, quirky | crime
- name: Eivør
  aliases: [Eivør Pálsdóttir]
  country: FO
  language: fo
  voice: female
  fame: 2
  genres: [nordic folk, art pop, folk]
  moods: [ethereal, epic]
  sound: Faroese soprano, throat growls and a shaman's frame drum
  kin: [Mari Boine, AURORA, Garmarna, Värttinä, Clannad, Wardruna, Heilung]
  tracks: |
    Trøllabundin | 2004 | Eivør | 2 | hypnotic, eerie | fantasy
    Í Tokuni | 2015 | Slør | 3 | atmospheric, epic | nature
    Brotin | 2015 | Slør | 3 | ethereal, melancholic
- name: Värttinä
  country: FI
  language: fi
  voice: female
  fame: 2
  genres: [nordic folk, folk]
  moods: [energetic, playful]
  instruments: [accordion, violin]
  sound: sharp-edged Karelian women's harmonies in racing odd metres
  kin: [Garmarna, Mari Boine, Eivør, Le Mystère des Voix Bulgares, DakhaBrakha, Altan]
  beyond: [Hedningarna]
  tracks: |
    Oi Dai | 1991 | Oi Dai | 2 | melancholic, warm
    Seelinnikoi | 1992 | Seleniko | 5 | energetic, happy
    Äijö | 2000 | Ilmatar | 4 | eerie, raw | storytelling
- name: Garmarna
  country: SE
  language: sv
  voice: female
  fame: 2
  genres: [nordic folk, folk rock, folktronica]
  moods: [dark, hypnotic]
  instruments: [violin]
  sound: grisly medieval ballads over hurdy-gurdy drones and loops
  kin: [Värttinä, Eivør, Mari Boine, Myrkur, DakhaBrakha, Wardruna]
  beyond: [Hedningarna]
  tracks: |
    Herr Mannelig | 1996 | Guds spelemän | 3 | dark, hypnotic | storytelling, fantasy
    Herr Holger | 1996 | Guds spelemän | 4 | dark, energetic | storytelling, death
    Gamen | 1999 | Vedergällningen | 4 | tense, hypnotic
- name: Mari Boine
  country: "NO"
  language: se
  voice: female
  fame: 2
  genres: [nordic folk, folk, world fusion, joik]
  moods: [spiritual, hypnotic]
  sound: Sámi joik rising over trance drums and spacious jazz
  kin: [Eivør, Värttinä, Garmarna, Jan Garbarek, DakhaBrakha, Wardruna]
  beyond: [Sofia Jannok]
  tracks: |
    Gula Gula | 1989 | Gula Gula | 2 | hypnotic, spiritual | nature, protest
    Goaskinviellja | 1993 | Goaskinviellja | 2 | atmospheric, spiritual | freedom
    Elle | 2008 | | 2 | ethereal, melancholic | | from The Kautokeino Rebellion
- name: Lankum
  country: IE
  language: en
  voice: mixed
  fame: 2
  genres: [folk, irish folk, avant-folk, drone, dark folk]
  moods: [dark, hypnotic]
  sound: old ballads stretched over doom-laden pipe drones
  kin: [The Gloaming, Planxty, Shirley Collins, Anne Briggs, The Pogues, The Dubliners]
  tracks: |
    Go Dig My Grave | 2023 | False Lankum | 2 | dark,eerie | death
    The Wild Rover | 2019 | The Livelong Day | 2 | hypnotic,dark | drinking
    The Young People | 2019 | The Livelong Day | 2 | bittersweet,tender | grief
- name: Wardruna
  country: "NO"
  language: no
  voice: mixed
  fame: 3
  genres: [folk, nordic folk, dark folk]
  moods: [spiritual, hypnotic, epic]
  sound: ritual Norse chant with frame drums, lyres and goat horns
  kin: [Eivør, Garmarna, Myrkur, Dead Can Dance, The HU, Mari Boine]
  tracks: |
    Helvegen | 2013 | Runaljod – Yggdrasil | 2 | spiritual,epic | death
    Lyfjaberg | 2020 | | 2 | hypnotic,spiritual | nature
    Raido | 2016 | Runaljod – Ragnarok | 3 | epic,hypnotic | travel
- name: The Longest Johns
  country: GB
  language: en
  voice: male
  fame: 3
  genres: [folk, sea shanty, a cappella]
  moods: [warm, anthemic]
  sound: four Bristol voices hauling on old work songs
  kin: [Stan Rogers, The Dubliners, The Clancy Brothers, Steeleye Span, Alestorm, Nic Jones]
  beyond: [The Dreadnoughts]
  tracks: |
    Wellerman | 2018 | Between Wind and Water | 3 | anthemic | sea
    Santiana | 2018 | Between Wind and Water | 3 | anthemic | sea
    Bones in the Ocean | 2013 | Bones in the Ocean | 2 | melancholic | sea, grief
- name: Stan Rogers
  country: CA
  language: en
  voice: male
  fame: 2
  genres: [folk, contemporary folk, sea shanty]
  moods: [warm, epic]
  sound: a great oak baritone singing of Maritime working lives
  kin: [The Longest Johns, Gordon Lightfoot, The Clancy Brothers, The Dubliners, Nic Jones, Christy Moore, Pete Seeger]
  tracks: |
    Northwest Passage | 1981 | Northwest Passage | 2 | epic | travel
    Barrett's Privateers | 1976 | Fogarty's Cove | 3 | anthemic | sea, storytelling
    The Mary Ellen Carter | 1979 | Between the Breaks ... Live! | 4 | uplifting | perseverance, sea
- name: The Clancy Brothers
  country: IE
  language: en
  voice: male
  fame: 3
  genres: [folk, irish folk, folk revival, sea shanty]
  moods: [warm, anthemic]
  sound: hearty rebel, drinking and sailing songs in Aran jumpers
  kin: [The Dubliners, Christy Moore, Planxty, The Longest Johns, Pete Seeger, The Chieftains, Stan Rogers]
  tracks: |
    The Parting Glass | 1959 | Come Fill Your Glass with Us | 1 | bittersweet | farewell
    Finnegan's Wake | 1959 | Come Fill Your Glass with Us | 4 | funny | drinking
    South Australia | 1962 | | 4 | anthemic | sea
- name: Christy Moore
  country: IE
  language: en
  voice: male
  fame: 3
  genres: [folk, irish folk, singer-songwriter]
  moods: [tender, passionate]
  sound: soft-spoken ballads of injustice and comic patter
  kin: [Planxty, The Dubliners, The Pogues, The Clancy Brothers, Lankum, Damien Rice, Nic Jones]
  tracks: |
    Ride On | 1984 | Ride On | 1 | melancholic | farewell
    Lisdoonvarna | 1984 | Ride On | 4 | funny | music
    Ordinary Man | 1985 | Ordinary Man | 3 | angry | work
- name: Capercaillie
  country: GB
  language: gd
  voice: female
  fame: 2
  genres: [folk, celtic, scottish folk]
  moods: [ethereal, warm]
  sound: Gaelic waulking songs over supple modern grooves
  kin: [Julie Fowlis, Clannad, Altan, The Bothy Band, Loreena McKennitt, The Chieftains]
  tracks: |
    Coisich a Rùin | 1991 | Delirium | 3 | groovy
    Ailein Duinn | 1995 | To the Moon | 1 | sad, ethereal | grief, sea | from Rob Roy
    Skye Waulking Song | 2000 | Nàdurra | 3 | hypnotic
- name: Heilung
  country: DK
  language: "no"
  voice: mixed
  fame: 3
  genres: [folk, nordic folk, dark folk, neofolk]
  moods: [hypnotic, dark]
  sound: Iron Age rites with bones, drums and throat singing
  kin: [Wardruna, Eivør, The HU, Garmarna, Dead Can Dance, Myrkur]
  tracks: |
    Krigsgaldr | 2015 | Ofnir | 3 | hypnotic | war
    Norupo | 2019 | Futha | 2 | spiritual
