- name: Low
  country: US
  language: en
  voice: mixed
  fame: 3
  genres: [indie rock, slowcore, dream pop]
  moods: [sparse, melancholic, spiritual]
  sound: hymn-like married harmonies at a crawl, later corroded by static
  kin: [Codeine, Ida, Bedhead, Red House Painters, Galaxie 500, Duster, Midwife]
  tracks: |
    Words | 1994 | I Could Live in Hope | 1 | sparse, melancholic
    Lullaby | 1994 | I Could Live in Hope | 1 | sad, hypnotic | | voice female
    Just Like Christmas | 1999 | Christmas | 3 | warm, nostalgic | christmas, travel | voice female
    Days Like These | 2021 | HEY WHAT | 2 | noisy, spiritual
- name: Red House Painters
  country: US
  language: en
  voice: male
  fame: 3
  genres: [indie rock, slowcore, folk rock]
  moods: [sad, nostalgic, reflective]
  sound: long, unsparing memories sung over autumnal open-tuned guitars
  kin: [Sun Kil Moon, American Music Club, Low, Idaho, Codeine, Mojave 3, Carissa's Wierd]
  tracks: |
    Katy Song | 1993 | Red House Painters (Rollercoaster) | 2 | sad, dreamy | heartbreak
    Have You Forgotten | 1996 | Songs for a Blue Guitar | 2 | nostalgic, tender | growing up
    Medicine Bottle | 1992 | Down Colorful Hill | 2 | dark, lonely | heartbreak, mental health
- name: Codeine
  country: US
  language: en
  voice: male
  fame: 2
  genres: [indie rock, slowcore, post-rock]
  moods: [sad, heavy, sparse]
  sound: numb vocals and huge chords dropped into long, frozen silences
  kin: [Bedhead, Low, Slint, Bluetile Lounge, Duster, deathcrash, Idaho]
  tracks: |
    D | 1990 | Frigid Stars LP | 2 | sad, heavy | longing
    Loss Leader | 1994 | The White Birch | 2 | melancholic, heavy
    Pea | | Frigid Stars LP | 1 | sad, sparse | loneliness
- name: Duster
  country: US
  language: en
  voice: male
  fame: 3
  genres: [indie rock, slowcore, space rock, lo-fi]
  moods: [lonely, dreamy, mellow]
  sound: mumbled four-track drift, like astronauts too tired to come home
  kin: [Bedhead, Codeine, Horse Jumper of Love, Bluetile Lounge, Alex G, Low, Sparklehorse]
  tracks: |
    Inside Out | 1998 | Stratosphere | 2 | mellow, melancholic
    Constellations | 1998 | Stratosphere | 1 | dreamy, lonely
    Stars Will Fall | | | 1 | dreamy, sad
    Echo, Bravo | 1998 | Stratosphere | 3 | noisy, hypnotic | | deep
- name: Bedhead
  country: US
  language: en
  voice: male
  fame: 2
  genres: [indie rock, slowcore, post-rock]
  moods: [reflective, mellow, melancholic]
  sound: three clean guitars patiently braiding around a near-spoken murmur
  kin: [Codeine, Duster, Low, Galaxie 500, Acetone, Pedro The Lion]
  beyond: [The New Year]
  tracks: |
    Bedside Table | 1992 | WhatFunLifeWas | 2 | mellow, melancholic
    Powder | 1994 | WhatFunLifeWas | 2 | melancholic, epic
    More Than Ever | 1998 | Transaction de Novo | 1 | reflective, sparse
- name: Ida
  country: US
  language: en
  voice: mixed
  fame: 1
  genres: [slowcore, indie folk, indie rock]
  moods: [tender, calm, melancholic]
  sound: close, hushed three-part harmonies for small Brooklyn rooms
  kin: [Low, Carissa's Wierd, Mojave 3, Red House Painters, The Softies, Yo La Tengo, Nina Nastasia]
  tracks: |
    Little Things | 1996 | I Know About You | 2 | tender, melancholic | love
    Maybelle | 2000 | Will You Find Me | 2 | tender, lush
    Shotgun | 2000 | Will You Find Me | 2 | bittersweet, mellow
- name: Idaho
  country: US
  language: en
  voice: male
  fame: 1
  genres: [indie rock, slowcore, alternative rock]
  moods: [melancholic, warm, lonely]
  sound: weary Californian laments with four-string guitars and sculpted feedback
  kin: [Red House Painters, American Music Club, Codeine, Acetone, Low, Bedhead, Spain]
  tracks: |
    God's Green Earth | 1993 | Year After Year | 2 | sad, heavy
    Skyscrape | 1993 | Year After Year | 1 | lonely, sparse
    To Be the One | 2000 | Hearts of Palm | 2 | warm, melancholic
- name: Carissa's Wierd
  country: US
  language: en
  voice: mixed
  fame: 2
  genres: [slowcore, indie rock, chamber pop]
  moods: [sad, tender, lonely]
  sound: two trembling whispers overlapping with violin and waltzing piano
  kin: [Ida, Red House Painters, Low, Band of Horses, Bright Eyes, Elliott Smith, deathcrash]
  tracks: |
    So You Wanna Be a Superhero | 2002 | Songs About Leaving | 2 | sad, lonely | mental health | voice female; explicit
    Low Budget Slow Motion Soundtrack Song for the Leaving Scene | 2002 | Songs About Leaving | 2 | sad, cinematic | farewell
    They'll Only Miss You When You Leave | 2002 | Songs About Leaving | 2 | sad, tender | farewell
- name: Bluetile Lounge
  country: AU
  language: en
  voice: male
  fame: 1
  genres: [slowcore, post-rock, indie rock]
  moods: [sparse, lonely, calm]
  sound: long Perth nocturnes where every chord is left to fade
  kin: [Codeine, Low, Duster, Bedhead, Red House Painters, deathcrash, Idaho]
  tracks: |
    The Weight (and the Sea) | 1995 | Lowercase | 1 | lonely, atmospheric
    GM | 1995 | Lowercase | 1 | sparse, melancholic
- name: American Music Club
  country: US
  language: en
  voice: male
  fame: 2
  genres: [indie rock, slowcore, americana]
  moods: [sad, passionate, nocturnal]
  sound: barstool despair crooned over pedal steel and smeared guitar
  kin: [Red House Painters, Idaho, Tindersticks, The Triffids, "Songs: Ohia", The National, Spain]
  tracks: |
    Western Sky | 1988 | California | 2 | melancholic, tender | farewell
    Why Won't You Stay | 1991 | Everclear | 2 | sad, tender | grief
    Johnny Mathis' Feet | 1993 | Mercury | 2 | passionate, lush | music
- name: Sun Kil Moon
  country: US
  language: en
  voice: male
  fame: 3
  genres: [indie folk, folk rock, slowcore]
  moods: [reflective, sad, nostalgic]
  sound: diaristic elegies for boxers and relatives on nylon-string guitar
  kin: [Red House Painters, Mount Eerie, "Songs: Ohia", Bill Callahan, Bonnie Prince Billy, American Music Club, Sufjan Stevens]
  tracks: |
    Carry Me Ohio | 2003 | Ghosts of the Great Highway | 2 | nostalgic, melancholic | home, longing
    Carissa | 2014 | Benji | 1 | sad, reflective | grief, family
    Lost Verses | 2008 | April | 2 | tender, reflective | death
- name: "Songs: Ohia"
  aliases: [Jason Molina]
  country: US
  language: en
  voice: male
  fame: 2
  genres: [indie folk, alt-country, slowcore]
  moods: [lonely, dark, passionate]
  sound: a quavering Rust Belt tenor facing down moons, ghosts and highways
  kin: [Bonnie Prince Billy, Bill Callahan, MJ Lenderman, Sun Kil Moon, Cat Power, Silver Jews]
  beyond: [Magnolia Electric Co.]
  tracks: |
    Farewell Transmission | 2003 | The Magnolia Electric Co. | 3 | epic, melancholic | death, perseverance
    Lioness | 2000 | The Lioness | 2 | passionate, dark | desire
    Blue Chicago Moon | 2002 | Didn't It Rain | 1 | lonely, sparse | mental health
- name: Sparklehorse
  country: US
  language: en
  voice: male
  fame: 3
  genres: [indie rock, lo-fi, slowcore]
  moods: [melancholic, dreamy, tender]
  sound: cracked whispers and rusty Mellotrons full of horses and ghosts
  kin: [Grandaddy, Eels, Mercury Rev, Elliott Smith, Daniel Johnston, Duster, Alex G]
  tracks: |
    It's a Wonderful Life | 2001 | It's a Wonderful Life | 1 | melancholic, dreamy | nature
    Sad & Beautiful World | 1995 | Vivadixiesubmarinetransmissionplot | 1 | sad, tender
    Piano Fire | 2001 | It's a Wonderful Life | 3 | bittersweet, noisy | | with PJ Harvey; from Life Is Strange
- name: Spain
  country: US
  language: en
  voice: male
  fame: 2
  genres: [slowcore, indie rock, dream pop]
  moods: [nocturnal, smooth, melancholic]
  sound: smoky, slow-walking bass and plain prayers at closing time
  kin: [Low, Tindersticks, Acetone, Mazzy Star, Morphine, Idaho, Cowboy Junkies]
  tracks: |
    Spiritual | 1995 | The Blue Moods of Spain | 1 | spiritual, lonely | faith, death
    Untitled #1 | 1995 | The Blue Moods of Spain | 2 | nocturnal, sensual | love
    Nobody Has to Know | 1999 | She Haunts My Dreams | 1 | tender, romantic | love
- name: Pedro The Lion
  country: US
  language: en
  voice: male
  fame: 2
  genres: [indie rock, slowcore, emo]
  moods: [melancholic, reflective, dark]
  sound: plodding, plain-voiced parables of doubt and adultery
  kin: [Bedhead, Death Cab for Cutie, Low, Starflyer 59, Red House Painters, Julien Baker]
  beyond: [Damien Jurado]
  tracks: |
    Options | 2002 | Control | 2 | melancholic, reflective | love, storytelling
    Bad Diary Days | 1998 | It's Hard to Find a Friend | 2 | sad, sparse | heartbreak
    Yellow Bike | 2018 | Phoenix | 3 | nostalgic, warm | growing up, loneliness
- name: Tindersticks
  country: GB
  language: en
  voice: male
  fame: 3
  genres: [chamber pop, indie rock, slowcore]
  moods: [nocturnal, melancholic, lush]
  sound: a mumbled, trembling baritone amid nicotine-stained strings
  kin: [Nick Cave & The Bad Seeds, The National, Arab Strap, Spain, American Music Club, Dirty Three, Lambchop]
  tracks: |
    Tiny Tears | 1995 | Tindersticks (Second Album) | 2 | sad, lush | heartbreak | from The Sopranos
    Another Night In | 1997 | Curtains | 2 | passionate, melancholic | longing
    City Sickness | 1993 | Tindersticks | 3 | melancholic, lush | city
- name: Arab Strap
  country: GB
  language: en
  voice: male
  fame: 2
  genres: [indie rock, slowcore, post-rock]
  moods: [dark, nocturnal, funny]
  sound: hungover Falkirk mutterings about sex over drum machine and picked guitar
  kin: [Mogwai, Tindersticks, Bill Callahan, Frightened Rabbit, Hood, Belle and Sebastian, Dry Cleaning]
  tracks: |
    The First Big Weekend | 1996 | The Week Never Starts Round Here | 3 | nostalgic, funny | drinking, friendship
    The Turning of Our Bones | 2020 | As Days Get Dark | 3 | dark, groovy | desire, death | explicit
    Packs of Three | 1998 | Philophobia | 2 | sad, raw | heartbreak | explicit
- name: Acetone
  country: US
  language: en
  voice: male
  fame: 1
  genres: [indie rock, slowcore, alt-country]
  moods: [mellow, calm, dreamy]
  sound: sun-drugged surf and country licks played at a whisper
  kin: [Luna, Mojave 3, Bedhead, Spain, Mazzy Star, Galaxie 500, Idaho]
  tracks: |
    Louise | 1993 | Cindy | 1 | dreamy, tender
    Shaker | | | 1 | mellow, calm
- name: Horse Jumper of Love
  country: US
  language: en
  voice: male
  fame: 2
  genres: [indie rock, slowcore, shoegaze]
  moods: [melancholic, heavy, dreamy]
  sound: odd domestic images drawled over slow, sagging guitars
  kin: [Duster, Alex G, They Are Gutting a Body of Water, deathcrash, Wednesday, Codeine, Fog Lake]
  tracks: |
    Ugly Brunette | 2016 | Horse Jumper of Love | 2 | heavy, melancholic
    Orange Peeler | 2016 | Horse Jumper of Love | 2 | dreamy, melancholic
    Volcano | 2019 | So Divine | 2 | heavy, dreamy
- name: deathcrash
  country: GB
  language: en
  voice: male
  fame: 1
  genres: [slowcore, post-rock, indie rock]
  moods: [sad, sparse, heavy]
  sound: barely voiced London laments that collapse into crushing noise
  kin: [Codeine, Mogwai, Duster, Bedhead, Slint, "Black Country, New Road", Horse Jumper of Love]
  tracks: |
    Empty Heavy | 2023 | Less | 2 | sad, heavy
    Wrestle with Jimmy | 2022 | Return | 3 | heavy, raw
    American Metal | 2022 | Return | 2 | melancholic, atmospheric
- name: Midwife
  country: US
  language: en
  voice: female
  fame: 2
  genres: [slowcore, shoegaze, dream pop, drone]
  moods: [sad, ethereal, hypnotic]
  sound: grief mantras sung through a telephone microphone into soft fuzz
  kin: [Grouper, Have A Nice Life, Low, Duster, Ethel Cain, Chelsea Wolfe, Flying Saucer Attack]
  tracks: |
    Anyone Can Play Guitar | 2020 | Forever | 2 | sad, dreamy | grief
    S.W.I.M. | 2020 | Forever | 2 | noisy, melancholic | grief
    God Is a Cop | 2021 | Luminol | 1 | sparse, dark | mental health
- name: Have A Nice Life
  country: US
  language: en
  voice: male
  fame: 3
  genres: [shoegaze, post-punk, post-rock, drone]
  moods: [dark, sad, noisy]
  sound: home-recorded despair blown up to cathedral size
  kin: [Midwife, Swans, The Microphones, Parannoul, Lycia, Joy Division]
  beyond: [Giles Corey]
  tracks: |
    Bloodhail | 2008 | Deathconsciousness | 3 | dark, hypnotic | death
    A Quick One Before the Eternal Worm Devours Connecticut | 2008 | Deathconsciousness | 1 | atmospheric, melancholic | | instrumental
    Earthmover | 2008 | Deathconsciousness | 3 | epic, noisy, sad | death
