- name: David Bowie
  aliases: [Bowie, Ziggy Stardust]
  country: GB
  language: en
  voice: male
  fame: 5
  genres: [rock, art rock, glam rock, pop rock]
  moods: [epic, quirky, passionate]
  sound: shape-shifting alien theatre, from glitter riffs to icy Berlin synthesizers
  kin: [Roxy Music, T. Rex, Lou Reed, Mott The Hoople, Brian Eno, Queen, Jobriath, Iggy Pop]
  tracks: |
    Heroes | 1977 | "Heroes" | 4 | anthemic, triumphant | love
    Starman | 1972 | The Rise and Fall of Ziggy Stardust and the Spiders from Mars | 3 | hopeful, uplifting | space
    Space Oddity | 1969 | David Bowie | 2 | lonely, cinematic | space
    Life on Mars? | 1971 | Hunky Dory | 3 | epic, bittersweet | longing
    Let's Dance | 1983 | Let's Dance | 4 | danceable, groovy | dancing | genre dance-pop
    Rebel Rebel | 1974 | Diamond Dogs | 4 | rebellious, confident | identity
    Ashes to Ashes | 1980 | Scary Monsters (and Super Creeps) | 3 | eerie, groovy | addiction | genre new wave
    Lazarus | 2015 | Blackstar | 2 | dark, sad | death | explicit
    Lady Grinning Soul | 1973 | Aladdin Sane | 2 | sensual, lush | desire | deep
    A New Career in a New Town | 1977 | Low | 3 | bittersweet, hopeful | | instrumental; deep
- name: T. Rex
  aliases: [Marc Bolan]
  country: GB
  language: en
  voice: male
  fame: 4
  genres: [rock, glam rock, classic rock]
  moods: [groovy, sensual, playful]
  sound: purring cosmic nonsense over slinky boogie riffs
  kin: [David Bowie, Slade, Sweet, Mott The Hoople, Roxy Music, Brett Smiley]
  tracks: |
    Get It On | 1971 | Electric Warrior | 4 | groovy, sensual | desire
    20th Century Boy | 1973 | | 5 | heavy, confident | desire
    Cosmic Dancer | 1971 | Electric Warrior | 2 | dreamy, melancholic | dancing
    Children of the Revolution | 1972 | | 3 | heavy, rebellious
    Life's a Gas | 1971 | Electric Warrior | 2 | bittersweet, mellow | love | deep
- name: Roxy Music
  country: GB
  language: en
  voice: male
  fame: 4
  genres: [rock, art rock, glam rock, sophisti-pop]
  moods: [romantic, smooth, quirky]
  sound: lounge-lizard crooning amid art-school noise, later polished to silk
  kin: [David Bowie, Brian Eno, Sparks, Steve Harley & Cockney Rebel, Be Bop Deluxe, Japan, T. Rex]
  tracks: |
    More Than This | 1982 | Avalon | 3 | dreamy, bittersweet | love
    Avalon | 1982 | Avalon | 2 | smooth, nocturnal | desire
    Love Is the Drug | 1975 | Siren | 4 | groovy, danceable | desire, night
    Virginia Plain | 1972 | | 4 | quirky, energetic
    In Every Dream Home a Heartache | 1973 | For Your Pleasure | 2 | eerie, dark | loneliness, desire
- name: Lou Reed
  country: US
  language: en
  voice: male
  fame: 4
  genres: [rock, art rock, glam rock, singer-songwriter]
  moods: [nocturnal, raw, bittersweet]
  sound: deadpan, half-spoken portraits of New York hustlers and lovers
  kin: [The Velvet Underground, David Bowie, Mott The Hoople, Leonard Cohen, Tom Waits, Iggy Pop, Patti Smith, The Feelies, Luna, John Cale]
  tracks: |
    Walk on the Wild Side | 1972 | Transformer | 2 | groovy, nocturnal | city, identity
    Perfect Day | 1972 | Transformer | 2 | bittersweet, lush | love | from Trainspotting
    Satellite of Love | 1972 | Transformer | 3 | dreamy, bittersweet | space
    Vicious | 1972 | Transformer | 4 | playful, raw
    Coney Island Baby | 1975 | Coney Island Baby | 2 | tender, reflective | love, growing up | deep
- name: Slade
  country: GB
  language: en
  voice: male
  fame: 3
  genres: [rock, glam rock, hard rock]
  moods: [anthemic, happy]
  sound: boot-stomping terrace choruses from a foghorn voice
  kin: [Sweet, T. Rex, Wizzard, Suzi Quatro, Status Quo, KISS]
  tracks: |
    Merry Xmas Everybody | 1973 | | 4 | happy, anthemic | christmas
    Cum On Feel the Noize | 1973 | | 5 | anthemic, energetic | party
    How Does It Feel | 1974 | Slade in Flame | 2 | reflective, bittersweet
- name: Sweet
  country: GB
  language: en
  voice: male
  fame: 3
  genres: [rock, glam rock, hard rock]
  moods: [energetic, playful]
  sound: bubblegum hooks with metal crunch and shrieking harmonies
  kin: [Slade, T. Rex, Suzi Quatro, Queen, Cheap Trick, KISS]
  tracks: |
    The Ballroom Blitz | 1973 | | 5 | energetic, playful | party
    Fox on the Run | 1974 | Desolation Boulevard | 4 | anthemic, confident
    Love Is Like Oxygen | 1978 | Level Headed | 3 | lush, bittersweet | love
- name: Mott The Hoople
  country: GB
  language: en
  voice: male
  fame: 3
  genres: [rock, glam rock, hard rock]
  moods: [anthemic, bittersweet]
  sound: rowdy piano rock about the disappointments of being in a band
  kin: [David Bowie, T. Rex, Faces, Lou Reed, The Sensational Alex Harvey Band, Slade]
  tracks: |
    All the Young Dudes | 1972 | All the Young Dudes | 3 | anthemic, bittersweet | growing up
    All the Way from Memphis | 1973 | Mott | 4 | energetic, playful | music, road
    Roll Away the Stone | 1973 | The Hoople | 4 | happy, anthemic | love
- name: Alice Cooper
  country: US
  language: en
  voice: male
  fame: 4
  genres: [rock, hard rock, glam rock]
  moods: [rebellious, dark, playful]
  sound: sneering teenage anthems staged as vaudeville horror
  kin: [KISS, Blue Öyster Cult, Aerosmith, The Sensational Alex Harvey Band, Mott The Hoople, Ozzy Osbourne]
  tracks: |
    Poison | 1989 | Trash | 4 | anthemic, dark | desire
    School's Out | 1972 | School's Out | 4 | rebellious, anthemic | summer, freedom
    No More Mr. Nice Guy | 1973 | Billion Dollar Babies | 4 | playful, rebellious
    I'm Eighteen | 1970 | Love It to Death | 3 | raw, rebellious | growing up
    Welcome to My Nightmare | 1975 | Welcome to My Nightmare | 3 | eerie, groovy | halloween
- name: Suzi Quatro
  country: US
  language: en
  voice: female
  fame: 3
  genres: [rock, glam rock, hard rock]
  moods: [energetic, confident]
  sound: thumping bass, tribal drums and a leather-lunged yell
  kin: [Joan Jett & The Blackhearts, Sweet, Slade, The Pleasure Seekers, Fanny, The Runaways]
  tracks: |
    Can the Can | 1973 | | 5 | energetic, confident
    Stumblin' In | 1978 | | 3 | warm, romantic | love | with Chris Norman; voice mixed; genre soft rock
    48 Crash | 1973 | Suzi Quatro | 5 | raw, energetic
- name: Steve Harley & Cockney Rebel
  aliases: [Cockney Rebel]
  country: GB
  language: en
  voice: male
  fame: 2
  genres: [rock, glam rock, art rock]
  moods: [quirky, bittersweet]
  sound: mannered, vowel-chewing cabaret rock with electric violin
  kin: [Roxy Music, David Bowie, Mott The Hoople, Be Bop Deluxe, Jobriath, Sparks]
  tracks: |
    Make Me Smile (Come Up and See Me) | 1975 | The Best Years of Our Lives | 4 | playful, bittersweet | revenge
    Sebastian | 1973 | The Human Menagerie | 2 | epic, dark | longing
    Judy Teen | 1974 | | 3 | quirky, playful
- name: Jobriath
  country: US
  language: en
  voice: male
  fame: 1
  genres: [rock, glam rock, art rock]
  moods: [passionate, quirky]
  sound: openly gay Broadway-sized space glam at a concert piano
  kin: [David Bowie, Brett Smiley, Steve Harley & Cockney Rebel, T. Rex, Roxy Music, Elton John]
  tracks: |
    I'maman | 1973 | Jobriath | 4 | confident, playful | identity
    Morning Star Ship | 1973 | Jobriath | 3 | dreamy, bittersweet | space
    Take Me I'm Yours | 1973 | Jobriath | 4 | passionate, playful | desire
- name: Be Bop Deluxe
  country: GB
  language: en
  voice: male
  fame: 2
  genres: [rock, glam rock, art rock, progressive rock]
  moods: [energetic, romantic]
  sound: retro-futurist pop strewn with Bill Nelson's cascading guitar
  kin: [Roxy Music, David Bowie, Queen, Steve Harley & Cockney Rebel, 10cc]
  tracks: |
    Ships in the Night | 1976 | Sunburst Finish | 4 | playful, energetic | love
    Maid in Heaven | 1975 | Futurama | 4 | euphoric, energetic | love
    Adventures in a Yorkshire Landscape | 1974 | Axe Victim | 2 | reflective, dreamy | home
- name: The Sensational Alex Harvey Band
  country: GB
  language: en
  voice: male
  fame: 2
  genres: [rock, glam rock, hard rock]
  moods: [raw, quirky]
  sound: menacing Glaswegian cabaret welded to comic-book riffs
  kin: [Alice Cooper, Mott The Hoople, Nazareth, Slade, AC/DC]
  tracks: |
    The Faith Healer | 1973 | Next | 4 | hypnotic, tense | faith
    Boston Tea Party | 1976 | SAHB Stories | 3 | groovy, quirky | history
    Midnight Moses | 1972 | Framed | 4 | heavy, raw
- name: Brett Smiley
  country: US
  language: en
  voice: male
  fame: 1
  genres: [rock, glam rock, pop]
  moods: [playful, lush]
  sound: breathless, fey glitter pop from an album shelved for decades
  kin: [Jobriath, T. Rex, David Bowie, Milk 'N' Cookies, Steve Harley & Cockney Rebel]
  tracks: |
    Va Va Va Voom | 1974 | Breathlessly Brett | 5 | playful, energetic | desire
    Space Ace | 1974 | Breathlessly Brett | 2 | lush, dreamy | space
- name: Wizzard
  country: GB
  language: en
  voice: male
  fame: 2
  genres: [rock, glam rock, rock and roll]
  moods: [happy, lush]
  sound: face-painted fifties pastiche buried in saxophones and sleigh bells
  kin: [The Move, Slade, Electric Light Orchestra, Sweet, The Ronettes]
  tracks: |
    I Wish It Could Be Christmas Everyday | 1973 | | 4 | happy, euphoric | christmas
    See My Baby Jive | 1973 | | 4 | happy, danceable | dancing
    Ball Park Incident | 1972 | | 4 | raw, energetic | crime
- name: Big Star
  country: US
  language: en
  voice: male
  fame: 3
  genres: [rock, power pop, jangle pop]
  moods: [bittersweet, tender]
  sound: sparkling Memphis guitar pop slowly coming apart at the seams
  kin: [Chris Bell, Badfinger, Raspberries, Teenage Fanclub, The Replacements, Matthew Sweet, The Byrds]
  tracks: |
    Thirteen | 1972 | #1 Record | 1 | tender, nostalgic | growing up, love
    September Gurls | 1974 | Radio City | 3 | bittersweet, sunny | longing
    The Ballad of El Goodo | 1972 | #1 Record | 2 | hopeful, bittersweet | perseverance
    Holocaust | 1978 | Third | 1 | sad, dark | mental health | deep
- name: Badfinger
  country: GB
  language: en
  voice: male
  fame: 3
  genres: [rock, power pop, pop rock]
  moods: [bittersweet, warm]
  sound: yearning, Beatle-blessed melodies on crunchy guitars
  kin: [Big Star, Raspberries, The Beatles, Paul McCartney, Emitt Rhodes, George Harrison]
  tracks: |
    Baby Blue | 1971 | Straight Up | 4 | bittersweet, anthemic | longing | from Breaking Bad
    Day After Day | 1971 | Straight Up | 2 | tender, melancholic | longing
    No Matter What | 1970 | No Dice | 4 | uplifting, warm | love
- name: Cheap Trick
  country: US
  language: en
  voice: male
  fame: 4
  genres: [rock, power pop, hard rock]
  moods: [energetic, playful, anthemic]
  sound: arena crunch, sugary choruses and a warped Midwestern wit
  kin: [Raspberries, The Knack, The Move, Big Star, Sweet, The Cars]
  tracks: |
    I Want You to Want Me | 1977 | In Color | 4 | happy, energetic | desire
    Surrender | 1978 | Heaven Tonight | 4 | anthemic, playful | family, growing up
    Dream Police | 1979 | Dream Police | 5 | tense, energetic
    The Flame | 1988 | Lap of Luxury | 2 | romantic, passionate | longing
    Southern Girls | 1977 | In Color | 4 | sunny, playful | | deep
- name: Raspberries
  country: US
  language: en
  voice: male
  fame: 2
  genres: [rock, power pop, pop rock]
  moods: [romantic, energetic]
  sound: Who-sized chords crashing into swooning teenage pleas
  kin: [Badfinger, Big Star, Cheap Trick, The Rubinoos, Todd Rundgren, Dwight Twilley Band]
  tracks: |
    Go All the Way | 1972 | Raspberries | 4 | euphoric, romantic | desire | from Guardians of the Galaxy
    I Wanna Be with You | 1972 | Fresh | 4 | energetic, romantic | desire
    Overnight Sensation (Hit Record) | 1974 | Starting Over | 3 | epic, lush | music
- name: Todd Rundgren
  country: US
  language: en
  voice: male
  fame: 3
  genres: [rock, pop rock, power pop, art rock]
  moods: [warm, quirky, lush]
  sound: one-man studio wizardry joining Philly soul to psychedelic pop
  kin: [Big Star, Badfinger, Daryl Hall & John Oates, Laura Nyro, 10cc, Emitt Rhodes, Harry Nilsson]
  tracks: |
    I Saw the Light | 1972 | Something/Anything? | 3 | sunny, romantic | love
    Hello It's Me | 1972 | Something/Anything? | 2 | bittersweet, warm | heartbreak
    Couldn't I Just Tell You | 1972 | Something/Anything? | 4 | energetic, passionate | longing
    International Feel | 1973 | A Wizard, a True Star | 4 | psychedelic, euphoric | | deep
- name: Electric Light Orchestra
  aliases: [ELO, Jeff Lynne's ELO]
  country: GB
  language: en
  voice: male
  fame: 4
  genres: [rock, pop rock, art rock, progressive pop]
  moods: [lush, uplifting, happy]
  instruments: [strings]
  sound: sawing cellos, vocoders and spaceship-sized Beatles harmonies
  kin: [The Move, Paul McCartney, Supertramp, Queen, 10cc, Jellyfish, The Alan Parsons Project]
  tracks: |
    Mr. Blue Sky | 1977 | Out of the Blue | 4 | happy, sunny, euphoric | morning | from Guardians of the Galaxy Vol. 2
    Don't Bring Me Down | 1979 | Discovery | 4 | confident, energetic
    Evil Woman | 1975 | Face the Music | 3 | groovy, confident | revenge
    Livin' Thing | 1976 | A New World Record | 4 | uplifting, lush | love
    Telephone Line | 1976 | A New World Record | 2 | lonely, lush | longing
    Last Train to London | 1979 | Discovery | 4 | danceable, nocturnal | night, love
    Big Wheels | 1977 | Out of the Blue | 2 | melancholic, lush | rain | deep
    Another Heart Breaks | 1981 | Time | 2 | atmospheric, melancholic | | deep
- name: The Knack
  country: US
  language: en
  voice: male
  fame: 3
  genres: [rock, power pop, new wave]
  moods: [energetic, playful]
  sound: skinny-tie lust set to stuttering octave riffs
  kin: [Cheap Trick, The Plimsouls, 20/20, The Records, The Rubinoos, The Cars]
  tracks: |
    My Sharona | 1979 | Get the Knack | 5 | energetic, danceable | desire
    Good Girls Don't | 1979 | Get the Knack | 4 | playful, energetic | desire | explicit
    Your Number or Your Name | 1979 | Get the Knack | 4 | sunny, energetic | longing
- name: Nick Lowe
  country: GB
  language: en
  voice: male
  fame: 3
  genres: [rock, power pop, pub rock, new wave]
  moods: [playful, warm]
  sound: wry, quickly bashed-out pop that aged into silver-haired crooning
  kin: [Marshall Crenshaw, Flamin' Groovies, The Records, Dwight Twilley Band, The Rubinoos, Elvis Costello, Squeeze]
  tracks: |
    Cruel to Be Kind | 1979 | Labour of Lust | 4 | sunny, bittersweet | love
    So It Goes | 1976 | Jesus of Cool | 4 | energetic, playful
    The Beast in Me | 1994 | The Impossible Bird | 1 | dark, sparse | identity
- name: Flamin' Groovies
  country: US
  language: en
  voice: male
  fame: 2
  genres: [rock, power pop, garage rock]
  moods: [energetic, raw]
  sound: greasy rock and roll revivalism turned cathedral jangle
  kin: [The Plimsouls, Big Star, The Byrds, The Rolling Stones, Dwight Twilley Band, The Nerves]
  tracks: |
    Shake Some Action | 1976 | Shake Some Action | 4 | anthemic, bittersweet
    Teenage Head | 1971 | Teenage Head | 4 | raw, rebellious | growing up
    You Tore Me Down | 1976 | Shake Some Action | 3 | bittersweet | heartbreak
- name: Dwight Twilley Band
  country: US
  language: en
  voice: male
  fame: 2
  genres: [rock, power pop, pop rock]
  moods: [romantic, energetic]
  sound: Tulsa harmonies swimming in Sun Records slapback
  kin: [Tom Petty, Big Star, 20/20, Raspberries, Shoes, Flamin' Groovies]
  tracks: |
    I'm on Fire | 1975 | Sincerely | 4 | energetic, confident | desire
    Looking for the Magic | 1977 | Twilley Don't Mind | 3 | hypnotic, bittersweet | longing | from You're Next
    Sincerely | 1976 | Sincerely | 2 | dreamy, tender | love
- name: Shoes
  country: US
  language: en
  voice: male
  fame: 1
  genres: [rock, power pop, new wave]
  moods: [bittersweet, warm]
  sound: breathy heartbreak and fuzzy guitars first taped in a living room
  kin: [20/20, The Records, Big Star, Dwight Twilley Band, Matthew Sweet, The Rubinoos]
  tracks: |
    Too Late | 1979 | Present Tense | 3 | bittersweet | heartbreak
    Tomorrow Night | 1979 | Present Tense | 4 | bittersweet, energetic | longing
    Your Very Eyes | 1979 | Present Tense | 2 | tender, warm | love
- name: The Nerves
  country: US
  language: en
  voice: male
  fame: 2
  genres: [rock, power pop, punk rock]
  moods: [energetic, raw]
  sound: wiry two-minute pop with not a note to spare
  kin: [The Plimsouls, Flamin' Groovies, 20/20, Milk 'N' Cookies, The Knack, Buzzcocks]
  tracks: |
    Hanging on the Telephone | 1976 | The Nerves | 5 | energetic, tense | longing
    When You Find Out | 1976 | The Nerves | 4 | raw, bittersweet | heartbreak
    Working Too Hard | 1976 | The Nerves | 4 | energetic, playful | work
- name: The Records
  country: GB
  language: en
  voice: male
  fame: 1
  genres: [rock, power pop, new wave]
  moods: [sunny, energetic]
  sound: ringing guitars and sweet harmonies hiding sharp little grudges
  kin: [Shoes, 20/20, The Rubinoos, Nick Lowe, Big Star, Badfinger]
  tracks: |
    Starry Eyes | 1978 | Shades in Bed | 4 | energetic, bittersweet | music
    Teenarama | 1979 | Shades in Bed | 4 | playful, energetic
    Hearts in Her Eyes | 1980 | Crashes | 4 | sunny, romantic | love
- name: 20/20
  country: US
  language: en
  voice: male
  fame: 1
  genres: [rock, power pop, new wave]
  moods: [energetic, bittersweet]
  sound: Oklahoma-bred hooks with a neon synthesizer fizz
  kin: [Shoes, The Plimsouls, Dwight Twilley Band, The Records, The Knack]
  tracks: |
    Yellow Pills | 1979 | 20/20 | 4 | energetic, quirky | addiction
    Cheri | 1979 | 20/20 | 4 | sunny, bittersweet | love
    Nuclear Boy | 1981 | Look Out! | 4 | tense, anthemic
- name: Emitt Rhodes
  country: US
  language: en
  voice: male
  fame: 2
  genres: [pop, power pop, baroque pop, singer-songwriter]
  moods: [warm, bittersweet]
  sound: McCartney-sweet songs played entirely alone in a backyard studio
  kin: [Paul McCartney, Badfinger, Harry Nilsson, Todd Rundgren, Chris Bell, Honeybus]
  tracks: |
    Somebody Made for Me | 1970 | Emitt Rhodes | 3 | hopeful, warm | longing
    Lullabye | 1970 | Emitt Rhodes | 1 | tender, sparse | | from The Royal Tenenbaums
    Fresh as a Daisy | 1970 | Emitt Rhodes | 3 | happy, sunny | love
- name: Chris Bell
  country: US
  language: en
  voice: male
  fame: 2
  genres: [rock, power pop, singer-songwriter]
  moods: [melancholic, passionate]
  sound: anguished, God-haunted ballads glittering with layered guitars
  kin: [Big Star, Badfinger, Emitt Rhodes, George Harrison, Matthew Sweet, Elliott Smith]
  tracks: |
    I Am the Cosmos | 1978 | I Am the Cosmos | 3 | melancholic, lush | heartbreak
    You and Your Sister | 1978 | I Am the Cosmos | 1 | tender, sad | longing
    Speed of Sound | 1992 | I Am the Cosmos | 2 | sad, dreamy | heartbreak
- name: Jellyfish
  country: US
  language: en
  voice: male
  fame: 2
  genres: [rock, power pop, psychedelic pop]
  moods: [lush, playful]
  sound: candy-coloured pop crammed with choirs, harpsichords and key changes
  kin: [Queen, Electric Light Orchestra, Paul McCartney, Cheap Trick, Matthew Sweet, XTC]
  tracks: |
    The King Is Half-Undressed | 1990 | Bellybutton | 4 | lush, energetic
    Joining a Fan Club | 1993 | Spilt Milk | 4 | epic, playful | music
    New Mistake | 1993 | Spilt Milk | 3 | sunny, lush | storytelling
- name: Matthew Sweet
  country: US
  language: en
  voice: male
  fame: 3
  genres: [rock, power pop, alternative rock]
  moods: [bittersweet, energetic]
  sound: honeyed harmonies slashed by wild lead guitar
  kin: [Big Star, Teenage Fanclub, Marshall Crenshaw, Jellyfish, Shoes, Cheap Trick]
  tracks: |
    Girlfriend | 1991 | Girlfriend | 4 | energetic, confident | desire
    Sick of Myself | 1995 | 100% Fun | 4 | raw, bittersweet | longing
    I've Been Waiting | 1991 | Girlfriend | 3 | sunny, romantic | love
- name: Marshall Crenshaw
  country: US
  language: en
  voice: male
  fame: 2
  genres: [rock, power pop, pop rock]
  moods: [sunny, romantic]
  sound: bespectacled, Buddy Holly-bright songs with jazzy chord turns
  kin: [Nick Lowe, Buddy Holly, Matthew Sweet, The Plimsouls, The Rubinoos, The dB's]
  tracks: |
    Someday, Someway | 1982 | Marshall Crenshaw | 4 | happy, danceable | love
    Cynical Girl | 1982 | Marshall Crenshaw | 4 | sunny, playful | love
    Whenever You're on My Mind | 1983 | Field Day | 3 | euphoric, romantic | love
- name: The Plimsouls
  country: US
  language: en
  voice: male
  fame: 2
  genres: [rock, power pop, garage rock]
  moods: [energetic, passionate]
  sound: hoarse, soul-fired jangle from the Los Angeles clubs
  kin: [The Nerves, Flamin' Groovies, 20/20, The Knack, Marshall Crenshaw]
  tracks: |
    A Million Miles Away | 1982 | Everywhere at Once | 4 | passionate, energetic | longing | from Valley Girl
    Oldest Story in the World | 1983 | Everywhere at Once | 3 | bittersweet | heartbreak
    Zero Hour | 1980 | | 4 | energetic, raw
- name: The Rubinoos
  country: US
  language: en
  voice: male
  fame: 1
  genres: [pop, power pop, bubblegum pop]
  moods: [happy, sunny]
  sound: wide-eyed Berkeley bubblegum with doo-wop-tight harmonies
  kin: [Raspberries, The Records, Shoes, Marshall Crenshaw, Milk 'N' Cookies]
  tracks: |
    I Wanna Be Your Boyfriend | 1979 | Back to the Drawing Board! | 4 | happy, romantic | love
    I Think We're Alone Now | 1977 | The Rubinoos | 4 | sunny, romantic | love
    Rock and Roll Is Dead | 1977 | The Rubinoos | 5 | funny, energetic | music
- name: Milk 'N' Cookies
  country: US
  language: en
  voice: male
  fame: 1
  genres: [rock, power pop, glam rock]
  moods: [playful, energetic]
  sound: lisping Long Island teen pop caught between glitter and punk
  kin: [Brett Smiley, The Rubinoos, The Nerves, Sweet, Raspberries, Sparks]
  tracks: |
    Not Enough Girls (In the World) | | | 4 | playful, energetic | desire
    Little, Lost and Innocent | 1975 | | 4 | playful, sunny
    Tinkertoy Tomorrow | | | 4 | energetic, happy
- name: Fountains of Wayne
  country: US
  language: en
  voice: male
  fame: 3
  genres: [rock, power pop, pop rock]
  moods: [funny, bittersweet]
  sound: suburban short stories with immaculate hooks
  kin: [Weezer, The Cars, Matthew Sweet, Jellyfish, Teenage Fanclub, Ben Folds, Nada Surf]
  tracks: |
    Stacy's Mom | 2003 | Welcome Interstate Managers | 4 | funny | desire
    Hackensack | 2003 | Welcome Interstate Managers | 2 | bittersweet | longing
    Radiation Vibe | 1996 | Fountains of Wayne | 3 | sunny
- name: The Darkness
  country: GB
  language: en
  voice: male
  fame: 3
  genres: [rock, hard rock, glam rock]
  moods: [playful, anthemic]
  sound: catsuit falsetto and gleeful twin-guitar excess
  kin: [Queen, AC/DC, Thin Lizzy, Steel Panther, Sweet, Van Halen, Wolfmother]
  tracks: |
    I Believe in a Thing Called Love | 2003 | Permission to Land | 5 | euphoric | love
    Love Is Only a Feeling | 2003 | Permission to Land | 3 | anthemic | love
    Christmas Time (Don't Let the Bells End) | 2003 | | 4 | funny, anthemic | christmas
