- name: Nirvana
  country: US
  language: en
  voice: male
  fame: 5
  genres: [rock, alternative rock, grunge]
  moods: [raw, angry, heavy]
  sound: throat-shredding howls and nursery-simple hooks in quiet-loud blasts
  kin: [Mudhoney, Hole, Pixies, Alice In Chains, Soundgarden, Melvins, Screaming Trees, L7, Wipers, The Vaselines, Babes In Toyland]
  tracks: |
    Smells Like Teen Spirit | 1991 | Nevermind | 5 | angry, anthemic, rebellious
    Come as You Are | 1991 | Nevermind | 3 | dark, hypnotic
    Heart-Shaped Box | 1993 | In Utero | 4 | dark, heavy | love
    Lithium | 1991 | Nevermind | 4 | raw, anthemic | mental health, faith
    Something in the Way | 1991 | Nevermind | 1 | sad, dark | loneliness | from The Batman
    About a Girl | 1989 | Bleach | 3 | raw, bittersweet | love
    All Apologies | 1993 | In Utero | 3 | melancholic, reflective
    Drain You | 1991 | Nevermind | 5 | energetic, raw | love | deep
    Aneurysm | 1991 | Incesticide | 5 | aggressive, raw | | deep
- name: Pearl Jam
  country: US
  language: en
  voice: male
  fame: 5
  genres: [rock, alternative rock, grunge, hard rock]
  moods: [passionate, anthemic, raw]
  sound: a quaking baritone and classic-rock solos played with total conviction
  kin: [Soundgarden, Stone Temple Pilots, Alice In Chains, Screaming Trees, Nirvana, Mudhoney, Neil Young, The Afghan Whigs, Days of the New, Temple of the Dog]
  tracks: |
    Alive | 1991 | Ten | 4 | anthemic, passionate | family
    Even Flow | 1991 | Ten | 4 | groovy, heavy
    Black | 1991 | Ten | 2 | sad, passionate | heartbreak
    Jeremy | 1991 | Ten | 4 | dark, passionate | storytelling, death | explicit
    Better Man | 1994 | Vitalogy | 3 | bittersweet, anthemic | storytelling
    Just Breathe | 2009 | Backspacer | 1 | tender, reflective | love, death
    Present Tense | 1996 | No Code | 2 | reflective, hopeful | | deep
    Rearviewmirror | 1993 | Vs. | 5 | tense, energetic | freedom | deep
- name: Soundgarden
  country: US
  language: en
  voice: male
  fame: 4
  genres: [rock, grunge, alternative metal, hard rock]
  moods: [heavy, dark, psychedelic]
  sound: a four-octave wail over down-tuned riffs in lopsided metres
  kin: [Alice In Chains, Pearl Jam, Screaming Trees, Stone Temple Pilots, Nirvana, Mudhoney, Audioslave, Failure, Hum]
  tracks: |
    Black Hole Sun | 1994 | Superunknown | 3 | psychedelic, dark
    Fell on Black Days | 1994 | Superunknown | 3 | dark, melancholic | mental health
    Spoonman | 1994 | Superunknown | 4 | heavy, groovy | music
    Rusty Cage | 1991 | Badmotorfinger | 5 | aggressive, heavy | freedom
    Outshined | 1991 | Badmotorfinger | 4 | heavy,groovy
    Burden in My Hand | 1996 | Down on the Upside | 4 | dark,passionate | crime
    The Day I Tried to Live | 1994 | Superunknown | 4 | heavy,passionate | mental health
    4th of July | 1994 | Superunknown | 2 | heavy, eerie | | deep
- name: Alice In Chains
  country: US
  language: en
  voice: male
  fame: 4
  genres: [rock, grunge, alternative metal]
  moods: [dark, heavy, melancholic]
  sound: queasy close harmonies over sludgy riffs and bleak acoustic laments
  kin: [Soundgarden, Stone Temple Pilots, Pearl Jam, Screaming Trees, Nirvana, Mark Lanegan, Failure, Mad Season]
  tracks: |
    Man in the Box | 1990 | Facelift | 4 | heavy, groovy | | explicit
    Would? | 1992 | Dirt | 4 | dark, heavy | addiction
    Rooster | 1992 | Dirt | 3 | dark, epic | war
    Nutshell | 1994 | Jar of Flies | 1 | sad, lonely | loneliness
    Them Bones | 1992 | Dirt | 5 | aggressive, heavy | death
    Down in a Hole | 1992 | Dirt | 2 | sad,heavy | mental health
    No Excuses | 1994 | Jar of Flies | 3 | bittersweet,warm | friendship
    Rotten Apple | 1994 | Jar of Flies | 2 | dark,hypnotic | | deep
- name: Stone Temple Pilots
  aliases: [STP]
  country: US
  language: en
  voice: male
  fame: 4
  genres: [rock, alternative rock, grunge, hard rock]
  moods: [heavy, groovy, melancholic]
  sound: thick riffs with jazzy chords and a shape-shifting glam croon
  kin: [Pearl Jam, Alice In Chains, Soundgarden, Bush, Jane's Addiction, Screaming Trees, The Smashing Pumpkins, Failure, Hum]
  tracks: |
    Interstate Love Song | 1994 | Purple | 4 | bittersweet, anthemic | heartbreak
    Plush | 1992 | Core | 3 | heavy, passionate
    Creep | 1992 | Core | 2 | melancholic, lonely
    Vasoline | 1994 | Purple | 4 | groovy, heavy
    Atlanta | 1999 | No. 4 | 2 | melancholic, lush | heartbreak | deep
- name: The Smashing Pumpkins
  country: US
  language: en
  voice: male
  fame: 5
  genres: [rock, alternative rock, grunge]
  moods: [passionate, dreamy, heavy]
  sound: towering layers of fuzz and a nasal cry, by turns furious and starry
  kin: [Hum, Jane's Addiction, Catherine Wheel, Failure, Hole, Placebo, Nirvana, Silversun Pickups]
  tracks: |
    1979 | 1995 | Mellon Collie and the Infinite Sadness | 3 | nostalgic, dreamy | growing up
    Bullet with Butterfly Wings | 1995 | Mellon Collie and the Infinite Sadness | 5 | angry, heavy
    Tonight, Tonight | 1995 | Mellon Collie and the Infinite Sadness | 4 | epic, hopeful | night
    Today | 1993 | Siamese Dream | 4 | bittersweet, anthemic | mental health
    Cherub Rock | 1993 | Siamese Dream | 4 | heavy, euphoric | music
    Mayonaise | 1993 | Siamese Dream | 3 | dreamy, bittersweet, noisy | identity
    Luna | 1993 | Siamese Dream | 2 | tender, dreamy | love | deep
    For Martha | 1998 | Adore | 2 | sad, epic | grief | deep
- name: Foo Fighters
  country: US
  language: en
  voice: male
  fame: 5
  genres: [rock, alternative rock, post-grunge, hard rock]
  moods: [energetic, anthemic, passionate]
  sound: full-throated stadium choruses driven by pile-driving drums
  kin: [Nirvana, Sugar, Pearl Jam, Weezer, Bush, Stone Temple Pilots, Queens of the Stone Age]
  tracks: |
    Everlong | 1997 | The Colour and the Shape | 5 | passionate, energetic | love
    The Pretender | 2007 | Echoes, Silence, Patience & Grace | 5 | aggressive, anthemic | protest
    Best of You | 2005 | In Your Honor | 4 | passionate, anthemic | perseverance
    Learn to Fly | 1999 | There Is Nothing Left to Lose | 4 | uplifting, anthemic
    My Hero | 1997 | The Colour and the Shape | 4 | anthemic, triumphant
    Times Like These | 2002 | One by One | 4 | hopeful, anthemic | perseverance
    Aurora | 1999 | There Is Nothing Left to Lose | 3 | dreamy, nostalgic | | deep
    Stranger Things Have Happened | 2007 | Echoes, Silence, Patience & Grace | 1 | lonely, sparse | loneliness | deep
- name: Red Hot Chili Peppers
  aliases: [RHCP]
  country: US
  language: en
  voice: male
  fame: 5
  genres: [rock, alternative rock, funk rock]
  moods: [groovy, energetic, sunny]
  sound: slap bass, rapped nonsense and wistful Californian guitar melodies
  kin: [Jane's Addiction, Incubus, Faith No More, Stone Temple Pilots, Foo Fighters, Pearl Jam, No Doubt, Snot, Minutemen]
  tracks: |
    Under the Bridge | 1991 | Blood Sugar Sex Magik | 2 | lonely, melancholic | addiction, city
    Californication | 1999 | Californication | 3 | melancholic, reflective
    Can't Stop | 2002 | By the Way | 4 | groovy, energetic
    Scar Tissue | 1999 | Californication | 3 | mellow, bittersweet | loneliness
    Otherside | 1999 | Californication | 3 | melancholic, anthemic | addiction
    Give It Away | 1991 | Blood Sugar Sex Magik | 5 | groovy, confident
    Venice Queen | 2002 | By the Way | 3 | reflective, passionate | grief | deep
    Porcelain | 1999 | Californication | 1 | tender, sparse | | deep
- name: Radiohead
  country: GB
  language: en
  voice: male
  fame: 5
  genres: [rock, alternative rock, art rock, experimental rock]
  moods: [melancholic, atmospheric, tense]
  sound: an aching falsetto adrift in anxious guitars and glitching electronics
  kin: [Jeff Buckley, Talk Talk, Portishead, Sigur Rós, Grizzly Bear, Elbow, Doves, Muse, The Notwist, Bark Psychosis, Longpigs, The Smile]
  tracks: |
    Creep | 1992 | Pablo Honey | 3 | lonely, passionate | longing, identity | explicit
    No Surprises | 1997 | OK Computer | 2 | melancholic, calm | work, mental health
    Karma Police | 1997 | OK Computer | 3 | melancholic, eerie | revenge
    Paranoid Android | 1997 | OK Computer | 4 | complex, epic, tense
    Fake Plastic Trees | 1995 | The Bends | 2 | sad, tender | longing
    Weird Fishes / Arpeggi | 2007 | In Rainbows | 3 | hypnotic, dreamy | sea
    Everything in Its Right Place | 2000 | Kid A | 2 | hypnotic, eerie | | genre electronic
    How to Disappear Completely | 2000 | Kid A | 1 | sad, ethereal | mental health
    Separator | 2011 | The King of Limbs | 3 | dreamy, groovy | | deep
    Blow Out | 1993 | Pablo Honey | 4 | tense, noisy | | deep
- name: Weezer
  country: US
  language: en
  voice: male
  fame: 4
  genres: [rock, alternative rock, power pop, geek rock]
  moods: [playful, anthemic, bittersweet]
  sound: awkward confessions wrapped in crunchy guitars and barbershop hooks
  kin: [that dog., Pixies, Built To Spill, Superchunk, Third Eye Blind, Car Seat Headrest, The Beths]
  beyond: [The Rentals]
  tracks: |
    Buddy Holly | 1994 | Weezer (Blue Album) | 4 | playful, happy | love
    Island in the Sun | 2001 | Weezer (Green Album) | 3 | sunny, mellow | summer, travel
    Say It Ain't So | 1994 | Weezer (Blue Album) | 3 | passionate, bittersweet | family, addiction
    El Scorcho | 1996 | Pinkerton | 4 | raw, quirky | longing
    Undone - The Sweater Song | 1994 | Weezer (Blue Album) | 3 | quirky,bittersweet
    Beverly Hills | 2005 | Make Believe | 3 | playful,anthemic | money
    Hash Pipe | 2001 | Weezer (Green Album) | 4 | heavy,energetic
    Only in Dreams | 1994 | Weezer (Blue Album) | 3 | epic, dreamy | longing | deep
- name: Beck
  country: US
  language: en
  voice: male
  fame: 4
  genres: [alternative rock, art pop, folk rock]
  moods: [quirky, groovy, mellow]
  sound: junk-shop collages of blues, rap and funk, plus desolate acoustic ballads
  kin: [Eels, CAKE, Gorillaz, The Flaming Lips, Beastie Boys, Super Furry Animals, Spoon, Cornelius, The Olivia Tremor Control]
  tracks: |
    Loser | 1993 | Mellow Gold | 3 | quirky, groovy
    Where It's At | 1996 | Odelay | 3 | groovy, playful | music, party
    Lost Cause | 2002 | Sea Change | 2 | sad, mellow | heartbreak
    E-Pro | 2005 | Guero | 4 | groovy, heavy
    Morning | 2014 | Morning Phase | 1 | calm, lush | morning
    Devils Haircut | 1996 | Odelay | 4 | groovy,quirky
    The Golden Age | 2002 | Sea Change | 1 | melancholic,dreamy | road
    Ramshackle | 1996 | Odelay | 1 | mellow,melancholic | | deep
- name: Hole
  country: US
  language: en
  voice: female
  fame: 4
  genres: [rock, alternative rock, grunge]
  moods: [angry, raw, passionate]
  sound: scorched-throat fury about beauty and fame with big bruised hooks
  kin: [L7, Veruca Salt, Nirvana, Babes In Toyland, The Breeders, Garbage, PJ Harvey]
  tracks: |
    Celebrity Skin | 1998 | Celebrity Skin | 4 | confident, anthemic | identity
    Violet | 1994 | Live Through This | 5 | angry, raw | heartbreak
    Doll Parts | 1994 | Live Through This | 2 | sad, raw | longing
    Malibu | 1998 | Celebrity Skin | 3 | sunny, bittersweet | sea
    Northern Star | 1998 | Celebrity Skin | 2 | dark, passionate | grief | deep
- name: Mudhoney
  country: US
  language: en
  voice: male
  fame: 3
  genres: [rock, grunge, garage punk]
  moods: [raw, noisy, rebellious]
  sound: filthy fuzz-pedal riffs and a sarcastic yowl
  kin: [Nirvana, L7, Screaming Trees, Melvins, Dinosaur Jr., Ty Segall, The Stooges]
  tracks: |
    Touch Me I'm Sick | 1988 | | 5 | raw, aggressive
    Suck You Dry | 1992 | Piece of Cake | 5 | raw, energetic
    Good Enough | 1991 | Every Good Boy Deserves Fudge | 4 | raw, playful
- name: Screaming Trees
  country: US
  language: en
  voice: male
  fame: 3
  genres: [rock, grunge, alternative rock, neo-psychedelia]
  moods: [psychedelic, heavy, melancholic]
  sound: a smoke-cured baritone over swirling, wah-soaked hard rock
  kin: [Mark Lanegan, Soundgarden, Pearl Jam, The Afghan Whigs, Mudhoney, Alice In Chains, Dinosaur Jr.]
  tracks: |
    Nearly Lost You | 1992 | Sweet Oblivion | 4 | energetic, passionate | | from Singles
    Dollar Bill | 1992 | Sweet Oblivion | 2 | melancholic, warm | farewell
    All I Know | 1996 | Dust | 4 | anthemic, psychedelic
- name: L7
  country: US
  language: en
  voice: female
  fame: 3
  genres: [rock, grunge, punk rock]
  moods: [heavy, rebellious, raw]
  sound: bulldozing biker riffs and snarled, funny put-downs
  kin: [Hole, Babes In Toyland, Mudhoney, Veruca Salt, Nirvana, Bikini Kill, The Breeders]
  tracks: |
    Pretend We're Dead | 1992 | Bricks Are Heavy | 4 | rebellious, groovy | protest
    Shitlist | 1992 | Bricks Are Heavy | 4 | angry, heavy | revenge | explicit; from Natural Born Killers
    Andres | 1994 | Hungry for Stink | 4 | heavy, raw
- name: Veruca Salt
  country: US
  language: en
  voice: female
  fame: 3
  genres: [alternative rock, grunge, power pop]
  moods: [energetic, raw, playful]
  sound: two sugary voices locked together over thick, snarling guitars
  kin: [The Breeders, Hole, that dog., Belly, Liz Phair, L7, Garbage]
  tracks: |
    Seether | 1994 | American Thighs | 4 | energetic, rebellious
    Volcano Girls | 1997 | Eight Arms to Hold You | 5 | energetic, anthemic
    Shutterbug | 1997 | Eight Arms to Hold You | 4 | heavy, tense
- name: The Breeders
  country: US
  language: en
  voice: female
  fame: 3
  genres: [alternative rock, indie rock, noise pop]
  moods: [quirky, raw, playful]
  sound: smoky twin harmonies over lopsided riffs and sliding bass
  kin: [Pixies, Throwing Muses, Belly, Veruca Salt, Helium, Liz Phair, Elastica]
  tracks: |
    Cannonball | 1993 | Last Splash | 4 | playful, groovy
    Divine Hammer | 1993 | Last Splash | 4 | sunny, energetic | desire
    Off You | 2002 | Title TK | 1 | lonely, sparse
- name: Belly
  country: US
  language: en
  voice: female
  fame: 2
  genres: [alternative rock, dream pop, jangle pop]
  moods: [dreamy, bittersweet, energetic]
  sound: sinister fairy tales sung sweetly over chiming guitars
  kin: [Throwing Muses, The Breeders, Veruca Salt, Lush, The Sundays, that dog., The Cranberries]
  tracks: |
    Feed the Tree | 1993 | Star | 3 | bittersweet, uplifting | death
    Gepetto | 1992 | Star | 4 | playful, sunny
    Super-Connected | 1995 | King | 4 | energetic, anthemic
- name: Garbage
  country: US
  language: en
  voice: female
  fame: 4
  genres: [rock, alternative rock, electronic rock]
  moods: [dark, sensual, confident]
  sound: a cool, venomous purr over glossy loops and processed guitars
  kin: [Curve, Hole, Placebo, Veruca Salt, Metric, Elastica, No Doubt]
  tracks: |
    Only Happy When It Rains | 1995 | Garbage | 4 | dark, anthemic | rain
    Stupid Girl | 1995 | Garbage | 3 | groovy, confident
    I Think I'm Paranoid | 1998 | Version 2.0 | 4 | energetic, sensual | desire
    Push It | 1998 | Version 2.0 | 4 | dark, danceable | desire
    Milk | 1995 | Garbage | 2 | nocturnal, melancholic | longing
- name: The Cranberries
  country: IE
  language: en
  voice: female
  fame: 5
  genres: [rock, alternative rock, jangle pop, dream pop]
  moods: [bittersweet, dreamy, passionate]
  sound: a lilting Limerick yodel over shimmering strum and strings
  kin: [The Sundays, "10,000 Maniacs", Belly, Alanis Morissette, Mazzy Star, Hatchie, Sinéad O'Connor]
  tracks: |
    Zombie | 1994 | No Need to Argue | 4 | angry, heavy | war, protest
    Linger | 1993 | Everybody Else Is Doing It, So Why Can't We? | 2 | romantic, bittersweet | heartbreak
    Dreams | 1992 | Everybody Else Is Doing It, So Why Can't We? | 4 | euphoric, dreamy | love
    Ode to My Family | 1994 | No Need to Argue | 2 | nostalgic, tender | family
    When You're Gone | 1996 | To the Faithful Departed | 2 | sad, tender | longing
    Salvation | 1996 | To the Faithful Departed | 5 | energetic, rebellious | addiction
    Sunday | 1993 | Everybody Else Is Doing It, So Why Can't We? | 3 | dreamy, bittersweet | longing | deep
    Daffodil Lament | 1994 | No Need to Argue | 2 | melancholic, hopeful | heartbreak | deep
- name: PJ Harvey
  country: GB
  language: en
  voice: female
  fame: 4
  genres: [rock, alternative rock, art rock]
  moods: [raw, dark, passionate]
  sound: scalding blues, whispered ghost stories and war ballads in ever-changing voices
  kin: [Nick Cave & The Bad Seeds, Cat Power, Fiona Apple, The Kills, Throwing Muses, Savages, St. Vincent, Patti Smith]
  tracks: |
    Down by the Water | 1995 | To Bring You My Love | 3 | dark, eerie | storytelling, death
    Rid of Me | 1993 | Rid of Me | 4 | raw, angry | revenge, desire
    This Is Love | 2000 | Stories from the City, Stories from the Sea | 4 | confident, sensual | desire
    The Words That Maketh Murder | 2011 | Let England Shake | 3 | eerie, quirky | war
    Good Fortune | 2000 | Stories from the City, Stories from the Sea | 4 | uplifting,confident | love,city
    To Bring You My Love | 1995 | To Bring You My Love | 2 | dark,raw | longing
    Dress | 1991 | Dry | 4 | raw,tense | dancing
    The Desperate Kingdom of Love | 2004 | Uh Huh Her | 1 | sparse, sad | love | deep
- name: Liz Phair
  country: US
  language: en
  voice: female
  fame: 3
  genres: [indie rock, alternative rock, lo-fi]
  moods: [raw, confident, bittersweet]
  sound: blunt talk about sex and men in a low, flat deadpan
  kin: [Veruca Salt, Snail Mail, Soccer Mommy, The Breeders, Helium, Courtney Barnett, that dog.]
  tracks: |
    Fuck and Run | 1993 | Exile in Guyville | 3 | bittersweet, raw | loneliness | explicit
    Never Said | 1993 | Exile in Guyville | 3 | confident, energetic
    Why Can't I? | 2003 | Liz Phair | 4 | romantic, anthemic | desire | explicit; genre pop rock
- name: Jane's Addiction
  country: US
  language: en
  voice: male
  fame: 3
  genres: [rock, alternative rock, alternative metal]
  moods: [psychedelic, energetic, groovy]
  sound: a banshee squeal over tribal bass grooves and spiralling metal guitar
  kin: [Red Hot Chili Peppers, The Smashing Pumpkins, Soundgarden, Stone Temple Pilots, Faith No More, Incubus, Screaming Trees]
  tracks: |
    Jane Says | 1988 | Nothing's Shocking | 2 | bittersweet, warm | addiction, storytelling
    Been Caught Stealing | 1990 | Ritual de lo Habitual | 4 | groovy, playful | crime
    Mountain Song | 1988 | Nothing's Shocking | 4 | heavy, energetic
- name: Bush
  country: GB
  language: en
  voice: male
  fame: 3
  genres: [rock, alternative rock, post-grunge]
  moods: [heavy, passionate, anthemic]
  sound: gravelly free association over big, churning power chords
  kin: [Stone Temple Pilots, Nirvana, Foo Fighters, Pearl Jam, Live, The Smashing Pumpkins, Silverchair]
  tracks: |
    Glycerine | 1994 | Sixteen Stone | 2 | melancholic, raw | heartbreak
    Machinehead | 1994 | Sixteen Stone | 5 | energetic, heavy
    Comedown | 1994 | Sixteen Stone | 3 | heavy, anthemic
- name: Counting Crows
  country: US
  language: en
  voice: male
  fame: 4
  genres: [rock, alternative rock, roots rock]
  moods: [bittersweet, passionate, reflective]
  sound: rambling, heart-on-sleeve monologues over organ and rootsy guitars
  kin: [R.E.M., The Goo Goo Dolls, "10,000 Maniacs", Third Eye Blind, The Lemonheads, Wilco, The Jayhawks, American Music Club, The Wallflowers]
  tracks: |
    Mr. Jones | 1993 | August and Everything After | 4 | uplifting, bittersweet | music, longing
    Accidentally in Love | 2004 | | 4 | happy, romantic | love | from Shrek 2
    A Long December | 1996 | Recovering the Satellites | 2 | melancholic, hopeful | winter
    Round Here | 1993 | August and Everything After | 2 | melancholic, passionate | growing up
    Colorblind | 1999 | This Desert Life | 1 | sad, sparse | | from Cruel Intentions
- name: Third Eye Blind
  country: US
  language: en
  voice: male
  fame: 3
  genres: [rock, alternative rock, pop rock, power pop]
  moods: [energetic, bittersweet, anthemic]
  sound: motor-mouthed dark confessions disguised as sunny radio hooks
  kin: [The Goo Goo Dolls, Counting Crows, Weezer, Incubus, Foo Fighters, Matchbox Twenty, Gin Blossoms]
  tracks: |
    Semi-Charmed Life | 1997 | Third Eye Blind | 4 | sunny, energetic | addiction | explicit
    Jumper | 1997 | Third Eye Blind | 3 | hopeful, anthemic | mental health, friendship
    Motorcycle Drive By | 1997 | Third Eye Blind | 3 | passionate, bittersweet | heartbreak | deep
- name: The Goo Goo Dolls
  country: US
  language: en
  voice: male
  fame: 4
  genres: [rock, alternative rock, pop rock]
  moods: [romantic, anthemic, bittersweet]
  sound: husky, yearning power ballads in ringing open tunings
  kin: [Third Eye Blind, Counting Crows, The Replacements, Snow Patrol, The Lemonheads, Matchbox Twenty, Gin Blossoms, Sugar, The Plimsouls]
  tracks: |
    Iris | 1998 | Dizzy Up the Girl | 3 | romantic, passionate | love, longing | from City of Angels
    Slide | 1998 | Dizzy Up the Girl | 4 | romantic, uplifting | love
    Name | 1995 | A Boy Named Goo | 2 | nostalgic, melancholic | growing up
    Black Balloon | 1998 | Dizzy Up the Girl | 3 | bittersweet, lush | addiction
    Here Is Gone | 2002 | Gutterflower | 3 | bittersweet, anthemic | heartbreak
- name: Alanis Morissette
  country: CA
  language: en
  voice: female
  fame: 4
  genres: [rock, alternative rock, pop rock, singer-songwriter]
  moods: [passionate, angry, reflective]
  sound: unfiltered diary entries delivered in a swooping, snarling yelp
  kin: [Fiona Apple, Tori Amos, Liz Phair, The Cranberries, Garbage, No Doubt, Sheryl Crow, Belly, that dog.]
  tracks: |
    Ironic | 1995 | Jagged Little Pill | 3 | bittersweet, anthemic
    You Oughta Know | 1995 | Jagged Little Pill | 4 | angry, passionate | heartbreak, revenge | explicit
    Hand in My Pocket | 1995 | Jagged Little Pill | 3 | hopeful, confident | growing up | explicit
    Thank U | 1998 | Supposed Former Infatuation Junkie | 3 | spiritual, reflective
    Uninvited | 1998 | | 2 | dark, epic | desire | from City of Angels
- name: No Doubt
  country: US
  language: en
  voice: female
  fame: 4
  genres: [rock, pop rock, ska punk, new wave]
  moods: [energetic, playful, confident]
  sound: a pouting vibrato over bouncing Orange County ska and new wave
  kin: [Gwen Stefani, Garbage, Sublime, Alanis Morissette, Veruca Salt, Red Hot Chili Peppers, Elastica, Blondie, Dance Hall Crashers, The Selecter]
  tracks: |
    Don't Speak | 1995 | Tragic Kingdom | 2 | sad, passionate | heartbreak
    Just a Girl | 1995 | Tragic Kingdom | 5 | rebellious, energetic | identity
    Spiderwebs | 1995 | Tragic Kingdom | 5 | energetic, playful
    Hella Good | 2001 | Rock Steady | 4 | danceable, confident | dancing
    Sunday Morning | 1995 | Tragic Kingdom | 4 | energetic, confident | heartbreak
- name: CAKE
  country: US
  language: en
  voice: male
  fame: 3
  genres: [rock, alternative rock, funk rock]
  moods: [quirky, groovy, funny]
  sound: deadpan talk-singing, mariachi trumpet and bone-dry funk guitar
  kin: [Beck, They Might Be Giants, Eels, Spoon, Morphine, Weezer]
  beyond: [Soul Coughing]
  tracks: |
    The Distance | 1996 | Fashion Nugget | 4 | groovy, confident | perseverance
    Short Skirt / Long Jacket | 2001 | Comfort Eagle | 4 | groovy, funny | desire
    Never There | 1998 | Prolonging the Magic | 3 | groovy, quirky | longing
- name: Eels
  country: US
  language: en
  voice: male
  fame: 3
  genres: [alternative rock, indie rock, indie pop]
  moods: [bittersweet, quirky, melancholic]
  sound: gruff, plain-spoken grief set to music boxes and scuffed beats
  kin: [Sparklehorse, Beck, Grandaddy, CAKE, Elliott Smith, The Flaming Lips, Daniel Johnston]
  tracks: |
    Novocaine for the Soul | 1996 | Beautiful Freak | 3 | quirky, melancholic | mental health
    I Need Some Sleep | 2004 | | 1 | sad, lonely | night, heartbreak | from Shrek 2
    P.S. You Rock My World | 1998 | Electro-Shock Blues | 2 | hopeful, tender | grief | deep
- name: Morphine
  country: US
  language: en
  voice: male
  fame: 3
  genres: [alternative rock, jazz rock, blues rock]
  moods: [nocturnal, sensual, groovy]
  sound: two-string slide bass, baritone saxophone and after-hours murmuring
  kin: [Tom Waits, The Afghan Whigs, Tindersticks, Mark Lanegan, Spain, Nick Cave & The Bad Seeds, King Krule]
  tracks: |
    Buena | 1993 | Cure for Pain | 3 | groovy, nocturnal
    Cure for Pain | 1993 | Cure for Pain | 3 | melancholic, smooth | addiction
    The Night | 2000 | The Night | 2 | nocturnal, dark | night, longing
- name: The Afghan Whigs
  country: US
  language: en
  voice: male
  fame: 2
  genres: [alternative rock, grunge, indie rock]
  moods: [dark, passionate, sensual]
  sound: self-lacerating seducer's confessions where soul meets slashing guitars
  kin: [Mark Lanegan, Screaming Trees, Morphine, Sugar, The National, American Music Club]
  beyond: [The Twilight Singers]
  tracks: |
    Debonair | 1993 | Gentlemen | 4 | dark, groovy | heartbreak
    Gentlemen | 1993 | Gentlemen | 4 | angry, passionate | desire
    Faded | 1996 | Black Love | 3 | epic, passionate
- name: Failure
  country: US
  language: en
  voice: male
  fame: 2
  genres: [alternative rock, space rock, grunge]
  moods: [heavy, atmospheric, melancholic]
  sound: dissonant, finely engineered riffs floating in narcotic orbit
  kin: [Hum, Cloakroom, The Smashing Pumpkins, Swervedriver, Catherine Wheel, Deftones, Nothing]
  tracks: |
    Stuck on You | 1996 | Fantastic Planet | 3 | heavy, anthemic | addiction
    The Nurse Who Loved Me | 1996 | Fantastic Planet | 2 | dreamy, epic | addiction
    Another Space Song | 1996 | Fantastic Planet | 3 | hypnotic, atmospheric | space
- name: Hum
  country: US
  language: en
  voice: male
  fame: 2
  genres: [alternative rock, space rock, shoegaze, grungegaze]
  moods: [heavy, dreamy, noisy]
  sound: mumbled astronomy love songs beneath mile-thick drop-tuned guitars
  kin: [Failure, Cloakroom, Nothing, The Smashing Pumpkins, Swervedriver, Deftones, Starflyer 59]
  tracks: |
    Stars | 1995 | You'd Prefer an Astronaut | 4 | heavy, dreamy | space
    Green to Me | 1998 | Downward Is Heavenward | 4 | heavy, uplifting | space
    Waves | 2020 | Inlet | 3 | heavy, atmospheric
- name: Placebo
  country: GB
  language: en
  voice: male
  fame: 4
  genres: [rock, alternative rock, glam rock]
  moods: [dark, passionate, energetic]
  sound: a nasal androgynous sneer about sex and chemicals over detuned guitars
  kin: [Suede, The Smashing Pumpkins, Muse, Garbage, Manic Street Preachers, Interpol, The Cure, Longpigs, Catherine Wheel]
  tracks: |
    Every You Every Me | 1998 | Without You I'm Nothing | 4 | dark, energetic | desire | from Cruel Intentions
    Running Up That Hill | 2003 | | 2 | dark, atmospheric | love
    The Bitter End | 2003 | Sleeping with Ghosts | 5 | tense, energetic | heartbreak
    Pure Morning | 1998 | Without You I'm Nothing | 3 | hypnotic, heavy | friendship
    Without You I'm Nothing | 1998 | Without You I'm Nothing | 3 | dark, passionate | longing
- name: Sugar
  country: US
  language: en
  voice: male
  fame: 2
  genres: [alternative rock, power pop, noise pop]
  moods: [energetic, noisy, bittersweet]
  sound: gleaming pop melodies pushed through a blast furnace of guitar
  kin: [Superchunk, The Replacements, Dinosaur Jr., Foo Fighters, The Lemonheads, Pixies, Hüsker Dü]
  tracks: |
    If I Can't Change Your Mind | 1992 | Copper Blue | 4 | bittersweet, sunny | heartbreak
    Helpless | 1992 | Copper Blue | 4 | energetic, anthemic
    Hoover Dam | 1992 | Copper Blue | 3 | epic, bittersweet
- name: that dog.
  country: US
  language: en
  voice: female
  fame: 2
  genres: [alternative rock, power pop, indie rock]
  moods: [bittersweet, playful, energetic]
  sound: three-part harmonies and violin over crunchy tales of crushes
  kin: [Weezer, Veruca Salt, The Breeders, Liz Phair, The Beths, Belly, Rilo Kiley]
  tracks: |
    Never Say Never | 1997 | Retreat from the Sun | 4 | energetic, playful | love
    Minneapolis | 1997 | Retreat from the Sun | 3 | bittersweet, romantic | longing, storytelling
    He's Kissing Christian | 1995 | Totally Crushed Out! | 3 | bittersweet, quirky | heartbreak
- name: Mark Lanegan
  country: US
  language: en
  voice: male
  fame: 3
  genres: [alternative rock, blues rock, singer-songwriter]
  moods: [dark, nocturnal, melancholic]
  sound: a gravel-pit baritone singing haunted blues of sin and survival
  kin: [Screaming Trees, Nick Cave & The Bad Seeds, The Afghan Whigs, Tom Waits, "Songs: Ohia", PJ Harvey, Morphine]
  tracks: |
    The Gravedigger's Song | 2012 | Blues Funeral | 4 | dark, heavy | love, death
    One Way Street | 2001 | Field Songs | 2 | melancholic, nocturnal | addiction
    Hit the City | 2004 | Bubblegum | 3 | dark, groovy | city | with PJ Harvey
- name: Incubus
  country: US
  language: en
  voice: male
  fame: 4
  genres: [rock, alternative rock, funk rock, alternative metal]
  moods: [energetic, groovy, reflective]
  sound: supple surfer-philosopher vocals over phased guitar and turntable swirls
  kin: [Red Hot Chili Peppers, Deftones, Jane's Addiction, Foo Fighters, Stone Temple Pilots, Third Eye Blind, 311, Far, Karnivool]
  tracks: |
    Drive | 1999 | Make Yourself | 3 | mellow, hopeful | self-belief
    Wish You Were Here | 2001 | Morning View | 4 | uplifting, anthemic | sea, longing
    Pardon Me | 1999 | Make Yourself | 4 | heavy, tense
    Anna Molly | 2006 | Light Grenades | 5 | energetic, passionate | longing
    Aqueous Transmission | 2001 | Morning View | 1 | calm, meditative | nature | deep
- name: Muse
  country: GB
  language: en
  voice: male
  fame: 5
  genres: [rock, alternative rock, progressive rock, space rock]
  moods: [epic, passionate, heavy]
  sound: operatic falsetto, monster fuzz bass and conspiracy-sized bombast
  kin: [Radiohead, Placebo, Queen, The Killers, Jeff Buckley, Manic Street Preachers, Royal Blood, Leprous, Longpigs, Civil Twilight]
  tracks: |
    Supermassive Black Hole | 2006 | Black Holes and Revelations | 4 | groovy, sensual | desire | from Twilight
    Uprising | 2009 | The Resistance | 4 | rebellious, anthemic | protest
    Starlight | 2006 | Black Holes and Revelations | 4 | uplifting, romantic | longing, space
    Hysteria | 2003 | Absolution | 5 | heavy, passionate | desire
    Knights of Cydonia | 2006 | Black Holes and Revelations | 5 | epic, triumphant | protest
    Plug In Baby | 2001 | Origin of Symmetry | 5 | energetic, passionate
    Citizen Erased | 2001 | Origin of Symmetry | 4 | epic, heavy | | deep
    Blackout | 2003 | Absolution | 1 | melancholic, lush | death | deep
- name: Queens of the Stone Age
  aliases: [QOTSA]
  country: US
  language: en
  voice: male
  fame: 4
  genres: [rock, alternative rock, stoner rock, hard rock]
  moods: [groovy, heavy, confident]
  sound: robotic desert riffs under a silky, sinister falsetto
  kin: [Kyuss, Royal Blood, Foo Fighters, Mark Lanegan, Arctic Monkeys, Soundgarden, Fu Manchu, Truckfighters]
  tracks: |
    No One Knows | 2002 | Songs for the Deaf | 4 | groovy,heavy
    Go with the Flow | 2002 | Songs for the Deaf | 5 | energetic,hypnotic | love
    Make It wit Chu | 2007 | Era Vulgaris | 2 | sensual,smooth | desire
    Little Sister | 2005 | Lullabies to Paralyze | 4 | energetic,groovy | desire
    The Way You Used to Do | 2017 | Villains | 4 | danceable,confident | love
    The Lost Art of Keeping a Secret | 2000 | Rated R | 3 | dark,groovy
    I Appear Missing | 2013 | ...Like Clockwork | 3 | epic,melancholic | mental health | deep
    In the Fade | 2000 | Rated R | 3 | hypnotic,melancholic | | deep; with Mark Lanegan
- name: Audioslave
  country: US
  language: en
  voice: male
  fame: 4
  genres: [rock, hard rock, alternative rock, post-grunge]
  moods: [heavy, passionate]
  sound: a soaring, soulful wail over piston-like riffs
  kin: [Soundgarden, Rage Against The Machine, Stone Temple Pilots, Pearl Jam, Alter Bridge, Rival Sons]
  tracks: |
    Like a Stone | 2002 | Audioslave | 3 | melancholic,passionate | death,loneliness
    Cochise | 2002 | Audioslave | 5 | heavy,aggressive
    Show Me How to Live | 2002 | Audioslave | 4 | heavy,groovy | faith
    Be Yourself | 2005 | Out of Exile | 3 | reflective,hopeful | identity
    I Am the Highway | 2002 | Audioslave | 2 | lonely,reflective | road
- name: Royal Blood
  country: GB
  language: en
  voice: male
  fame: 3
  genres: [rock, hard rock, alternative rock, garage rock]
  moods: [heavy, groovy]
  sound: enormous riffs from just one bass and a drum kit
  kin: [Queens of the Stone Age, The White Stripes, Muse, Arctic Monkeys, The Black Keys, Red Fang]
  tracks: |
    Figure It Out | 2014 | Royal Blood | 4 | groovy,heavy
    Out of the Black | 2013 | Royal Blood | 5 | heavy,angry | revenge
    Little Monster | 2014 | Royal Blood | 4 | heavy,confident | desire
- name: Matchbox Twenty
  aliases: [Matchbox 20]
  country: US
  language: en
  voice: male
  fame: 4
  genres: [rock, pop rock, post-grunge]
  moods: [bittersweet, warm]
  sound: earnest, raspy radio rock about frayed relationships
  kin: [The Goo Goo Dolls, Counting Crows, Third Eye Blind, Train, Gin Blossoms, Sugar]
  tracks: |
    Unwell | 2002 | More Than You Think You Are | 3 | bittersweet,hopeful | mental health
    3AM | 1996 | Yourself or Someone Like You | 3 | bittersweet,warm | night,rain
    Push | 1996 | Yourself or Someone Like You | 3 | passionate,melancholic | heartbreak
    If You're Gone | 2000 | Mad Season | 2 | tender,sad | heartbreak
- name: Gin Blossoms
  country: US
  language: en
  voice: male
  fame: 3
  genres: [rock, alternative rock, jangle pop, power pop]
  moods: [bittersweet, nostalgic]
  sound: sunny jangle hiding hungover regret
  kin: [The Goo Goo Dolls, The Lemonheads, Counting Crows, Matthew Sweet, Matchbox Twenty, The Plimsouls]
  tracks: |
    Hey Jealousy | 1992 | New Miserable Experience | 4 | bittersweet,energetic | longing,drinking
    Found Out About You | 1992 | New Miserable Experience | 3 | melancholic | heartbreak
    Follow You Down | 1996 | Congratulations I'm Sorry | 4 | sunny,energetic | love
- name: Lenny Kravitz
  country: US
  language: en
  voice: male
  fame: 4
  genres: [rock, funk rock, hard rock, psychedelic soul]
  moods: [confident, groovy]
  sound: vintage-amp riffs and falsetto soul in dark glasses
  kin: [Jimi Hendrix, Prince, The Black Crowes, Red Hot Chili Peppers, Gary Clark Jr., Shuggie Otis, Van Hunt]
  tracks: |
    Are You Gonna Go My Way | 1993 | Are You Gonna Go My Way | 5 | energetic,confident
    Fly Away | 1998 | 5 | 4 | groovy,uplifting | freedom
    It Ain't Over 'Til It's Over | 1991 | Mama Said | 2 | smooth,romantic | love
    Again | 2000 | | 3 | bittersweet,romantic | longing
- name: Ween
  country: US
  language: en
  voice: male
  fame: 3
  genres: [rock, alternative rock, experimental rock, neo-psychedelia]
  moods: [quirky, funny, psychedelic]
  sound: warped, oddly heartfelt pastiches of every style going
  kin: [The Flaming Lips, Primus, Frank Zappa, They Might Be Giants, Beck, The Olivia Tremor Control]
  tracks: |
    Ocean Man | 1997 | The Mollusk | 3 | playful,sunny | sea | from The SpongeBob SquarePants Movie
    Transdermal Celebration | 2003 | Quebec | 4 | psychedelic,epic
    Freedom of '76 | 1994 | Chocolate and Cheese | 2 | smooth,quirky | city
- name: Primus
  country: US
  language: en
  voice: male
  fame: 3
  genres: [rock, funk metal, alternative metal, experimental rock]
  moods: [quirky, groovy]
  sound: lurching slap bass and nasal backwoods tall tales
  kin: [Faith No More, Ween, Frank Zappa, Red Hot Chili Peppers, TOOL, Nomeansno]
  tracks: |
    Jerry Was a Race Car Driver | 1991 | Sailing the Seas of Cheese | 4 | quirky,groovy | storytelling
    My Name Is Mud | 1993 | Pork Soda | 4 | heavy,quirky | crime | explicit
    John the Fisherman | 1990 | Frizzle Fry | 4 | groovy,energetic | sea,storytelling
- name: twenty one pilots
  aliases: [21 Pilots]
  country: US
  language: en
  voice: male
  fame: 5
  genres: [alternative, alt-pop, pop rock, electropop]
  moods: [energetic, bittersweet, anthemic]
  sound: anxious rap verses, ukulele and arena drums in one song
  kin: [Panic! At The Disco, Imagine Dragons, Fall Out Boy, The Neighbourhood, NF, Bastille, Foster The People, glaive]
  tracks: |
    Stressed Out | 2015 | Blurryface | 3 | nostalgic,melancholic | growing up
    Ride | 2015 | Blurryface | 3 | sunny,reflective | mental health
    Heathens | 2016 | | 2 | dark,tense | | from Suicide Squad
    Chlorine | 2018 | Trench | 3 | dark,groovy | mental health
    Car Radio | 2013 | Vessel | 4 | tense,passionate | mental health
    Tear in My Heart | 2015 | Blurryface | 4 | happy,energetic | love
    Jumpsuit | 2018 | Trench | 5 | heavy,tense
    Truce | 2013 | Vessel | 1 | tender,hopeful | perseverance | deep
- name: The Cardigans
  country: SE
  language: en
  voice: female
  fame: 3
  genres: [pop, pop rock, indie pop, alternative rock]
  moods: [bittersweet, playful]
  sound: sugar-sweet lounge pop with a cold streak
  kin: [Garbage, The Cranberries, Saint Etienne, The Sundays, Camera Obscura, Belly]
  tracks: |
    Lovefool | 1996 | First Band on the Moon | 3 | playful,bittersweet | longing | from Romeo + Juliet
    My Favourite Game | 1998 | Gran Turismo | 4 | energetic,tense | heartbreak
    Erase/Rewind | 1998 | Gran Turismo | 3 | melancholic,hypnotic
    Carnival | 1995 | Life | 3 | sunny,playful | love
- name: Temple of the Dog
  country: US
  language: en
  voice: male
  fame: 3
  genres: [rock, grunge, hard rock]
  moods: [passionate, melancholic]
  sound: a soulful Seattle wake for a lost friend
  kin: [Soundgarden, Pearl Jam, Mad Season, Audioslave, Alice In Chains, Screaming Trees, Chris Cornell]
  tracks: |
    Hunger Strike | 1991 | Temple of the Dog | 3 | passionate | protest
    Say Hello 2 Heaven | 1991 | Temple of the Dog | 3 | sad, passionate | grief
    Call Me a Dog | 1991 | Temple of the Dog | 2 | melancholic | heartbreak
- name: Mad Season
  country: US
  language: en
  voice: male
  fame: 3
  genres: [rock, grunge, blues rock]
  moods: [dark, melancholic]
  sound: slow, haunted blues about getting clean
  kin: [Alice In Chains, Temple of the Dog, Screaming Trees, Mark Lanegan, Pearl Jam, Soundgarden, Stone Temple Pilots]
  tracks: |
    River of Deceit | 1995 | Above | 2 | melancholic | addiction
    Wake Up | 1995 | Above | 2 | dark, sad | addiction
    I Don't Know Anything | 1995 | Above | 3 | heavy
- name: Chris Cornell
  country: US
  language: en
  voice: male
  fame: 4
  genres: [rock, alternative rock, acoustic rock]
  moods: [passionate, melancholic]
  sound: a four-octave howl, often with just a guitar
  kin: [Soundgarden, Audioslave, Temple of the Dog, Pearl Jam, Jeff Buckley, Mark Lanegan, Alice In Chains, Terry Reid]
  tracks: |
    You Know My Name | 2006 | Carry On | 4 | epic, confident | | from Casino Royale
    Can't Change Me | 1999 | Euphoria Morning | 3 | melancholic
    Seasons | 1992 | Singles | 2 | reflective | | from Singles
- name: Silversun Pickups
  country: US
  language: en
  voice: male
  fame: 3
  genres: [rock, alternative rock, indie rock, shoegaze]
  moods: [dreamy, energetic]
  sound: breathy vocals riding long swells of fuzz
  kin: [The Smashing Pumpkins, Metric, Placebo, Hum, Manchester Orchestra, Wolf Alice, Interpol]
  tracks: |
    Lazy Eye | 2006 | Carnavas | 4 | hypnotic, energetic
    Panic Switch | 2009 | Swoon | 4 | tense
    Substitution | 2009 | Swoon | 4 | bittersweet
- name: The Smile
  country: GB
  language: en
  voice: male
  fame: 3
  genres: [rock, art rock, experimental rock]
  moods: [tense, atmospheric]
  sound: knotted guitar figures in odd metres under a ghostly falsetto
  kin: [Radiohead, Can, Sons of Kemet, black midi, Grizzly Bear, Talk Talk, Portishead]
  tracks: |
    The Smoke | 2022 | A Light for Attracting Attention | 3 | groovy, hypnotic
    You Will Never Work in Television Again | 2022 | A Light for Attracting Attention | 5 | angry, raw | | explicit
    Bending Hectic | 2023 | Wall of Eyes | 3 | epic, eerie | death
- name: The Wallflowers
  country: US
  language: en
  voice: male
  fame: 3
  genres: [rock, roots rock, alternative rock]
  moods: [bittersweet, warm]
  sound: weary storytelling over Hammond organ and jangle
  kin: [Counting Crows, Tom Petty, Gin Blossoms, Matchbox Twenty, Soul Asylum, The Jayhawks, Sheryl Crow]
  tracks: |
    One Headlight | 1996 | Bringing Down the Horse | 3 | bittersweet | grief
    6th Avenue Heartache | 1996 | Bringing Down the Horse | 3 | melancholic | city
    The Difference | 1996 | Bringing Down the Horse | 4 | energetic
- name: Soul Asylum
  country: US
  language: en
  voice: male
  fame: 3
  genres: [rock, alternative rock, college rock]
  moods: [bittersweet, raw]
  sound: ragged Minneapolis rock with a bruised heart
  kin: [The Replacements, The Goo Goo Dolls, Gin Blossoms, The Wallflowers, Hüsker Dü, The Lemonheads, Counting Crows]
  tracks: |
    Runaway Train | 1992 | Grave Dancers Union | 3 | sad | mental health
    Misery | 1995 | Let Your Dim Light Shine | 3 | bittersweet
    Somebody to Shove | 1992 | Grave Dancers Union | 5 | energetic | loneliness
- name: Blind Melon
  country: US
  language: en
  voice: male
  fame: 3
  genres: [rock, alternative rock, neo-psychedelia]
  moods: [sunny, bittersweet]
  sound: loose hippie grooves under a high, cracked voice
  kin: [Jane's Addiction, Pearl Jam, The Black Crowes, Spin Doctors, Counting Crows, Stone Temple Pilots, Temple of the Dog]
  tracks: |
    No Rain | 1992 | Blind Melon | 3 | sunny, bittersweet | loneliness
    Change | 1992 | Blind Melon | 2 | hopeful | perseverance
    Tones of Home | 1992 | Blind Melon | 4 | groovy | home
- name: Spin Doctors
  country: US
  language: en
  voice: male
  fame: 3
  genres: [rock, funk rock, jam band]
  moods: [groovy, happy]
  sound: scatting bar-band funk with a goofy grin
  kin: [Blues Traveler, Hootie & The Blowfish, Blind Melon, Dave Matthews Band, Barenaked Ladies, Phish, Gin Blossoms]
  tracks: |
    Two Princes | 1991 | Pocket Full of Kryptonite | 4 | happy, groovy | love
    Little Miss Can't Be Wrong | 1991 | Pocket Full of Kryptonite | 4 | playful | heartbreak
    Jimmy Olsen's Blues | 1991 | Pocket Full of Kryptonite | 4 | groovy | longing
- name: Blues Traveler
  country: US
  language: en
  voice: male
  fame: 3
  genres: [rock, jam band, blues rock]
  moods: [happy, groovy]
  sound: motor-mouthed verses and blizzards of harmonica
  kin: [Spin Doctors, Dave Matthews Band, Hootie & The Blowfish, Phish, Widespread Panic, Counting Crows, Barenaked Ladies]
  tracks: |
    Run-Around | 1994 | Four | 4 | happy | longing
    Hook | 1994 | Four | 3 | playful | music
    But Anyway | 1990 | Blues Traveler | 4 | groovy
- name: Hootie & The Blowfish
  country: US
  language: en
  voice: male
  fame: 4
  genres: [rock, pop rock, roots rock]
  moods: [warm, sunny]
  sound: a big friendly baritone over campus strumming
  kin: [Counting Crows, Gin Blossoms, Matchbox Twenty, Blues Traveler, Dave Matthews Band, Darius Rucker, The Wallflowers, Marshall Crenshaw]
  tracks: |
    Only Wanna Be with You | 1994 | Cracked Rear View | 4 | happy | love
    Let Her Cry | 1994 | Cracked Rear View | 2 | sad | addiction
    Hold My Hand | 1994 | Cracked Rear View | 3 | uplifting | friendship
- name: Barenaked Ladies
  country: CA
  language: en
  voice: male
  fame: 4
  genres: [rock, pop rock, geek rock]
  moods: [funny, playful]
  sound: quick-witted banter and harmonies with a sad streak
  kin: [They Might Be Giants, Ben Folds, CAKE, Fountains of Wayne, Smash Mouth, Spin Doctors, Weezer, The Lucksmiths]
  tracks: |
    One Week | 1998 | Stunt | 4 | funny, energetic
    If I Had $1,000,000 | 1992 | Gordon | 3 | funny, warm | money, love
    Brian Wilson | 1992 | Gordon | 3 | bittersweet | mental health
- name: Smash Mouth
  country: US
  language: en
  voice: male
  fame: 4
  genres: [rock, pop rock, ska punk]
  moods: [sunny, playful]
  sound: raspy party slogans over retro organ
  kin: [Sugar Ray, Barenaked Ladies, Sublime, Third Eye Blind, No Doubt, Bowling For Soup, Reel Big Fish, Dance Hall Crashers]
  tracks: |
    All Star | 1999 | Astro Lounge | 4 | happy, confident | self-belief | from Shrek
    I'm a Believer | 2001 | Smash Mouth | 4 | happy | love | from Shrek
    Walkin' on the Sun | 1997 | Fush Yu Mang | 4 | groovy
- name: Sugar Ray
  country: US
  language: en
  voice: male
  fame: 3
  genres: [rock, pop rock]
  moods: [sunny, mellow]
  sound: breezy barbecue pop with turntable scratches
  kin: [Smash Mouth, Sublime, "311", Third Eye Blind, Barenaked Ladies, No Doubt, Everclear]
  tracks: |
    Every Morning | 1999 | 14:59 | 3 | sunny
    Fly | 1997 | Floored | 3 | sunny, happy
    Someday | 1999 | 14:59 | 2 | nostalgic, mellow
- name: Everclear
  country: US
  language: en
  voice: male
  fame: 3
  genres: [rock, alternative rock, post-grunge]
  moods: [bittersweet, energetic]
  sound: broken-home memoirs set to bright power chords
  kin: [Third Eye Blind, Lit, Soul Asylum, Gin Blossoms, Foo Fighters, Semisonic, Weezer]
  tracks: |
    Santa Monica | 1995 | Sparkle and Fade | 4 | bittersweet | sea
    Father of Mine | 1997 | So Much for the Afterglow | 4 | angry, bittersweet | family
    Wonderful | 2000 | | 3 | bittersweet | family
- name: Semisonic
  country: US
  language: en
  voice: male
  fame: 3
  genres: [rock, alternative rock, power pop]
  moods: [bittersweet, warm]
  sound: neatly built piano-and-guitar pop for last orders
  kin: [Gin Blossoms, Third Eye Blind, Fountains of Wayne, The Wallflowers, Matthew Sweet, Everclear, Ben Folds]
  tracks: |
    Closing Time | 1998 | Feeling Strangely Fine | 3 | anthemic, bittersweet | farewell
    Secret Smile | 1998 | Feeling Strangely Fine | 2 | romantic | love
    Chemistry | 2001 | All About Chemistry | 3 | playful | love
- name: Sixpence None the Richer
  country: US
  language: en
  voice: female
  fame: 3
  genres: [pop, pop rock, jangle pop]
  moods: [romantic, dreamy]
  sound: feather-light singing over sparkling jangle
  kin: [The Sundays, The Cranberries, The Cardigans, "10,000 Maniacs", Natalie Imbruglia, Jars of Clay, The Corrs]
  tracks: |
    Kiss Me | 1997 | Sixpence None the Richer | 3 | romantic, sunny | love
    There She Goes | 1999 | Sixpence None the Richer | 3 | sunny | longing
    Breathe Your Name | 2002 | Divine Discontent | 3 | warm
- name: The Presidents of the United States of America
  country: US
  language: en
  voice: male
  fame: 3
  genres: [rock, alternative rock, geek rock]
  moods: [funny, energetic]
  sound: goofy three-string punk about fruit and critters
  kin: [Weezer, CAKE, They Might Be Giants, Ween, Violent Femmes, Barenaked Ladies, Primus]
  tracks: |
    Peaches | 1995 | The Presidents of the United States of America | 4 | funny
    Lump | 1995 | The Presidents of the United States of America | 5 | playful, energetic
    Kitty | 1995 | The Presidents of the United States of America | 4 | funny | | explicit
- name: Toadies
  country: US
  language: en
  voice: male
  fame: 2
  genres: [rock, alternative rock, post-grunge]
  moods: [dark, raw]
  sound: lurching Texan riffs and backwoods menace
  kin: [Pixies, Local H, Stone Temple Pilots, Failure, Bush, Hum, Queens of the Stone Age]
  tracks: |
    Possum Kingdom | 1994 | Rubberneck | 4 | dark, tense | death
    Tyler | 1994 | Rubberneck | 3 | eerie | crime
    I Come from the Water | 1994 | Rubberneck | 4 | raw
- name: Local H
  country: US
  language: en
  voice: male
  fame: 2
  genres: [rock, grunge, alternative rock]
  moods: [raw, angry]
  sound: two-man fuzz and sour small-town wit
  kin: [Nirvana, Toadies, Mudhoney, Hum, Everclear, Failure, Royal Blood]
  tracks: |
    Bound for the Floor | 1996 | As Good as Dead | 4 | raw
    All the Kids Are Right | 1998 | Pack Up the Cats | 4 | bittersweet | music
    High-Fiving MF | 1996 | As Good as Dead | 5 | angry | | explicit
- name: The Dandy Warhols
  country: US
  language: en
  voice: male
  fame: 3
  genres: [rock, alternative rock, neo-psychedelia]
  moods: [groovy, playful]
  sound: deadpan hipster satire on droning guitar pop
  kin: [The Brian Jonestown Massacre, Black Rebel Motorcycle Club, Primal Scream, Blur, Beck, Spiritualized, Supergrass]
  tracks: |
    Bohemian Like You | 2000 | Thirteen Tales from Urban Bohemia | 4 | playful, groovy
    We Used to Be Friends | 2003 | Welcome to the Monkey House | 4 | danceable | friendship | from Veronica Mars
    Not If You Were the Last Junkie on Earth | 1997 | ...The Dandy Warhols Come Down | 4 | playful | addiction
- name: Nothing But Thieves
  country: GB
  language: en
  voice: male
  fame: 3
  genres: [rock, alternative rock]
  moods: [passionate, energetic]
  sound: a vaulting falsetto over sleek, heavy riffs
  kin: [Muse, Royal Blood, Biffy Clyro, Jeff Buckley, Arctic Monkeys, Foals, Queens of the Stone Age]
  tracks: |
    Amsterdam | 2017 | Broken Machine | 5 | energetic, angry
    Impossible | 2020 | Moral Panic | 3 | romantic, anthemic | love
    Sorry | 2017 | Broken Machine | 3 | bittersweet | heartbreak
- name: Skunk Anansie
  country: GB
  language: en
  voice: female
  fame: 3
  genres: [rock, alternative rock, alternative metal]
  moods: [passionate, angry]
  sound: a voice that goes from whisper to siren over metallic funk
  kin: [Garbage, Placebo, Guano Apes, Hole, Rage Against The Machine, PJ Harvey, Faith No More]
  tracks: |
    Hedonism (Just Because You Feel Good) | 1996 | Stoosh | 3 | bittersweet | heartbreak
    Weak | 1995 | Paranoid & Sunburnt | 4 | passionate | heartbreak
    Charlie Big Potato | 1999 | Post Orgasmic Chill | 5 | heavy, dark
