- name: Godspeed You! Black Emperor
  aliases: [GY!BE]
  country: CA
  voice: none
  fame: 3
  genres: [post-rock, experimental rock, drone, chamber rock]
  moods: [epic, dark, cinematic]
  sound: twenty-minute string and guitar requiems strewn with street preachers' tapes
  kin: [Mogwai, MONO, Swans, Do Make Say Think, Yndi Halda, Dirty Three, Explosions In The Sky]
  beyond: [A Silver Mt. Zion]
  tracks: |
    Storm | 2000 | Lift Your Skinny Fists Like Antennas to Heaven | 3 | epic, triumphant
    East Hastings | 1997 | F♯ A♯ ∞ | 3 | dark, tense | | from 28 Days Later
    Sleep | 2000 | Lift Your Skinny Fists Like Antennas to Heaven | 3 | epic, melancholic
    The Dead Flag Blues | 1997 | F♯ A♯ ∞ | 1 | dark, cinematic | | vocal; voice male; language en
    Mladic | 2012 | 'Allelujah! Don't Bend! Ascend! | 4 | heavy, epic
- name: Mogwai
  country: GB
  voice: none
  fame: 3
  genres: [post-rock, instrumental rock, experimental rock]
  moods: [atmospheric, melancholic, noisy]
  sound: gentle Glaswegian guitar figures that detonate without warning
  kin: [Explosions In The Sky, MONO, Godspeed You! Black Emperor, Slint, 65daysofstatic, This Will Destroy You, Arab Strap]
  tracks: |
    Kids Will Be Skeletons | 2003 | Happy Songs for Happy People | 2 | warm, dreamy | | from Life Is Strange
    Auto Rock | 2006 | Mr. Beast | 3 | cinematic, epic
    Mogwai Fear Satan | 1997 | Young Team | 4 | epic, noisy
    Helicon 1 | 1997 | Ten Rapid | 2 | dreamy, epic
- name: Sigur Rós
  country: IS
  language: is
  voice: male
  fame: 4
  genres: [post-rock, dream pop, ambient, art rock]
  moods: [ethereal, epic, hopeful]
  sound: bowed guitar and an otherworldly falsetto rising at glacier pace
  kin: [Explosions In The Sky, Mogwai, The Album Leaf, MONO, Slowdive, Radiohead, múm]
  beyond: [Jónsi]
  tracks: |
    Hoppípolla | 2005 | Takk... | 3 | uplifting, euphoric | growing up
    Svefn-g-englar | 1999 | Ágætis byrjun | 1 | ethereal, dreamy
    Starálfur | 1999 | Ágætis byrjun | 2 | lush, tender | fantasy | from The Life Aquatic with Steve Zissou
    Glósóli | 2005 | Takk... | 3 | epic, hopeful
    Untitled #3 (Samskeyti) | 2002 | ( ) | 1 | calm, melancholic | | instrumental
    Gobbledigook | 2008 | Með suð í eyrum við spilum endalaust | 4 | playful, euphoric
    Fljótavík | 2008 | Með suð í eyrum við spilum endalaust | 1 | tender, sad | sea | deep
    Untitled #8 (Popplagið) | 2002 | ( ) | 4 | epic, tense | | deep
- name: Explosions In The Sky
  country: US
  voice: none
  fame: 3
  genres: [rock, post-rock, instrumental rock]
  moods: [hopeful, epic, cinematic]
  sound: three chiming guitars and marching snare climbing to Texan sunrises
  kin: [This Will Destroy You, Mogwai, MONO, God Is An Astronaut, Yndi Halda, We Lost The Sea, Caspian]
  tracks: |
    Your Hand in Mine | 2003 | The Earth Is Not a Cold Dead Place | 2 | tender, hopeful | | from Friday Night Lights
    First Breath After Coma | 2003 | The Earth Is Not a Cold Dead Place | 3 | hopeful, epic
    The Birth and Death of the Day | 2007 | All of a Sudden I Miss Everyone | 4 | epic, triumphant
    Postcard from 1952 | 2011 | Take Care, Take Care, Take Care | 3 | nostalgic, uplifting
- name: Slint
  country: US
  language: en
  voice: male
  fame: 3
  genres: [post-rock, math rock, post-hardcore]
  moods: [tense, eerie, dark]
  sound: muttered short stories over skeletal harmonics and sudden violence
  kin: [Codeine, Shellac, Unwound, Mogwai, "Black Country, New Road", Polvo]
  beyond: [Rodan]
  tracks: |
    Good Morning, Captain | 1991 | Spiderland | 3 | tense, eerie | sea, storytelling
    Breadcrumb Trail | 1991 | Spiderland | 3 | tense, complex | storytelling
    Washer | 1991 | Spiderland | 2 | sad, dark | farewell
- name: Talk Talk
  country: GB
  language: en
  voice: male
  fame: 3
  genres: [art rock, post-rock, synth-pop, new wave]
  moods: [atmospheric, spiritual, melancholic]
  sound: aching synth hits that gave way to hushed, improvised hymns
  kin: [Bark Psychosis, David Sylvian, Radiohead, The Durutti Column, Elbow, Sigur Rós]
  beyond: [Mark Hollis]
  tracks: |
    It's My Life | 1984 | It's My Life | 4 | danceable, passionate | love | genre synth-pop
    Life's What You Make It | 1985 | The Colour of Spring | 3 | hypnotic, hopeful | perseverance
    I Believe in You | 1988 | Spirit of Eden | 1 | spiritual, sad | addiction
    New Grass | 1991 | Laughing Stock | 2 | meditative, hopeful | faith
- name: Bark Psychosis
  country: GB
  language: en
  voice: male
  fame: 2
  genres: [post-rock, ambient pop, experimental rock]
  moods: [nocturnal, atmospheric, sparse]
  sound: dub bass, brushed drums and whispers from London at 3am
  kin: [Talk Talk, Disco Inferno, Hood, Labradford, Tortoise, A.R. Kane, Slowdive]
  tracks: |
    The Loom | 1994 | Hex | 2 | nocturnal, hypnotic
    A Street Scene | 1994 | Hex | 3 | atmospheric, tense | city
    Pendulum Man | 1994 | Hex | 1 | meditative, calm | | instrumental
- name: Tortoise
  country: US
  voice: none
  fame: 3
  genres: [post-rock, experimental rock, instrumental rock]
  moods: [hypnotic, complex, mellow]
  sound: vibraphones, twin basses and dub edits with Chicago jazz poise
  kin: [Do Make Say Think, Stereolab, Battles, Bark Psychosis, toe, Labradford]
  beyond: [The Sea and Cake]
  tracks: |
    TNT | 1998 | TNT | 3 | mellow, complex
    Djed | 1996 | Millions Now Living Will Never Die | 3 | hypnotic, complex
    Ten-Day Interval | 1998 | TNT | 2 | hypnotic, meditative
- name: MONO
  country: JP
  voice: none
  fame: 3
  genres: [post-rock, instrumental rock, modern classical]
  moods: [epic, melancholic, cinematic]
  sound: tremolo guitar blizzards and orchestras in slow, tragic arcs
  kin: [Explosions In The Sky, Godspeed You! Black Emperor, Mogwai, This Will Destroy You, Yndi Halda, We Lost The Sea, envy]
  tracks: |
    Ashes in the Snow | 2009 | Hymn to the Immortal Wind | 3 | epic, melancholic
    Halcyon (Beautiful Days) | 2004 | Walking Cloud and Deep Red Sky, Flag Fluttered and the Sun Shined | 2 | tender, epic
    Moonlight | 2006 | You Are There | 2 | sad, cinematic
- name: This Will Destroy You
  country: US
  voice: none
  fame: 3
  genres: [post-rock, instrumental rock, ambient]
  moods: [atmospheric, hopeful, epic]
  sound: patient, glowing guitar swells over softly ticking electronics
  kin: [Explosions In The Sky, MONO, God Is An Astronaut, We Lost The Sea, Mogwai, Hammock, Caspian]
  tracks: |
    The Mighty Rio Grande | 2008 | This Will Destroy You | 2 | epic, hopeful | | from Moneyball
    Threads | 2008 | This Will Destroy You | 3 | reflective, uplifting
    Quiet | 2006 | Young Mountain | 3 | hopeful, atmospheric
- name: Do Make Say Think
  country: CA
  voice: none
  fame: 2
  genres: [post-rock, instrumental rock, space rock]
  moods: [warm, complex, uplifting]
  sound: barn-recorded guitars, two drummers and loose, jazzy horns
  kin: [Tortoise, Broken Social Scene, Godspeed You! Black Emperor, Mogwai, Dirty Three, Explosions In The Sky, toe]
  tracks: |
    The Landlord Is Dead | 2000 | Goodbye Enemy Airship the Landlord Is Dead | 3 | tense, epic
    Fredericia | 2003 | Winter Hymn Country Hymn Secret Hymn | 3 | complex, groovy
    The Universe! | 2007 | You, You're a History in Rust | 4 | euphoric, noisy
- name: God Is An Astronaut
  country: IE
  voice: none
  fame: 3
  genres: [post-rock, space rock, instrumental rock]
  moods: [atmospheric, melancholic, epic]
  sound: sleek synth starfields and piano that surge into heavy guitar
  kin: [This Will Destroy You, Explosions In The Sky, 65daysofstatic, Mogwai, Russian Circles, MONO]
  beyond: [Maybeshewill]
  tracks: |
    Forever Lost | 2005 | All Is Violent, All Is Bright | 3 | melancholic, atmospheric
    All Is Violent, All Is Bright | 2005 | All Is Violent, All Is Bright | 4 | epic, atmospheric
    Suicide by Star | 2005 | All Is Violent, All Is Bright | 4 | epic, heavy
- name: Russian Circles
  country: US
  voice: none
  fame: 3
  genres: [post-rock, post-metal, instrumental rock]
  moods: [heavy, dark, epic]
  sound: a trio stacking looped riffs over thunderous, precise drums
  kin: [Pelican, Mogwai, And So I Watch You From Afar, We Lost The Sea, God Is An Astronaut, Don Caballero, ISIS]
  tracks: |
    Harper Lewis | 2008 | Station | 4 | heavy, tense
    Death Rides a Horse | 2006 | Enter | 5 | heavy, complex
    Mlàdek | 2011 | Empros | 4 | triumphant, heavy
- name: 65daysofstatic
  country: GB
  voice: none
  fame: 2
  genres: [post-rock, math rock, electronic]
  moods: [energetic, epic, tense]
  sound: glitching breakbeats colliding with piano and guitar overload
  kin: [And So I Watch You From Afar, Mogwai, God Is An Astronaut, Battles, Russian Circles, This Will Destroy You]
  beyond: [Maybeshewill]
  tracks: |
    Retreat! Retreat! | 2004 | The Fall of Math | 5 | triumphant, energetic
    Radio Protector | 2005 | One Time for All Time | 4 | epic, bittersweet
    Debutante | 2010 | We Were Exploding Anyway | 3 | epic, atmospheric | | from No Man's Sky
- name: Dirty Three
  country: AU
  voice: none
  fame: 2
  genres: [post-rock, instrumental rock, slowcore, chamber rock]
  moods: [melancholic, passionate, raw]
  sound: a weeping, scraping violin over tidal free drumming
  kin: [Godspeed You! Black Emperor, Nick Cave & The Bad Seeds, Do Make Say Think, Tindersticks, Low, Nina Nastasia, Rachel's]
  tracks: |
    Sue's Last Ride | 1996 | Horse Stories | 3 | passionate, sad
    Hope | 1996 | Horse Stories | 2 | tender, melancholic
    Sea Above, Sky Below | 1998 | Ocean Songs | 1 | calm, melancholic
- name: Disco Inferno
  country: GB
  language: en
  voice: male
  fame: 2
  genres: [post-rock, experimental rock, post-punk]
  moods: [complex, bittersweet, eerie]
  sound: guitars wired to samplers, spraying water, glass and birdsong
  kin: [Bark Psychosis, Hood, A.R. Kane, The Durutti Column, This Heat, Animal Collective, Wire]
  tracks: |
    The Last Dance | 1993 | | 3 | bittersweet, reflective | history
    Second Language | 1994 | | 3 | dreamy, uplifting
    Footprints in Snow | 1994 | D.I. Go Pop | 2 | dreamy, quirky
- name: Labradford
  country: US
  voice: none
  fame: 1
  genres: [post-rock, ambient, drone, ambient americana]
  moods: [sparse, nocturnal, atmospheric]
  sound: lone twanging guitar notes hanging over humming organs
  kin: [Stars of the Lid, Bark Psychosis, Flying Saucer Attack, Tortoise, Hood, Low]
  beyond: [Pan American]
  tracks: |
    S | 1997 | Mi Media Naranja | 1 | nocturnal, cinematic
    Twenty | 2001 | Fixed::Context | 1 | sparse, meditative
- name: Yndi Halda
  country: GB
  voice: none
  fame: 1
  genres: [post-rock, instrumental rock, experimental rock]
  moods: [epic, hopeful, tender]
  sound: violin-led seaside crescendos that take a quarter of an hour
  kin: [Godspeed You! Black Emperor, Explosions In The Sky, MONO, We Lost The Sea, This Will Destroy You, Do Make Say Think, Sigur Rós]
  tracks: |
    Dash and Blast | | Enjoy Eternal Bliss | 3 | epic, triumphant
    We Flood Empty Lakes | | Enjoy Eternal Bliss | 3 | melancholic, epic
    Illuminate My Heart, My Darling! | | Enjoy Eternal Bliss | 3 | epic, passionate
- name: We Lost The Sea
  country: AU
  voice: none
  fame: 2
  genres: [post-rock, post-metal, instrumental rock]
  moods: [sad, epic, cinematic]
  sound: wordless elegies for doomed explorers, built on three guitars
  kin: [MONO, This Will Destroy You, Godspeed You! Black Emperor, Explosions In The Sky, Russian Circles, Yndi Halda, Caspian]
  tracks: |
    A Gallant Gentleman | 2015 | Departure Songs | 2 | sad, epic
    Bogatyri | 2015 | Departure Songs | 3 | dark, hypnotic
    Towers | 2019 | Triumph & Disaster | 4 | heavy, epic
- name: Hood
  country: GB
  language: en
  voice: male
  fame: 1
  genres: [post-rock, indietronica, lo-fi]
  moods: [melancholic, atmospheric, lonely]
  sound: damp Yorkshire landscapes in mumbles, dub echo and glitches
  kin: [Bark Psychosis, Disco Inferno, Flying Saucer Attack, The Notwist, Labradford, Arab Strap, Duster]
  tracks: |
    They Removed All Trace That Anything Had Ever Happened Here | 2001 | Cold House | 3 | melancholic, complex
    You Show No Emotion at All | 2001 | Cold House | 3 | melancholic, hypnotic
    The Lost You | 2004 | Outside Closer | 3 | bittersweet, groovy
- name: The Album Leaf
  country: US
  voice: none
  fame: 2
  genres: [post-rock, ambient, indietronica]
  moods: [calm, warm, reflective]
  sound: glowing Rhodes piano, violin and softly crackling beats
  kin: [Sigur Rós, Tycho, This Will Destroy You, Tortoise, Explosions In The Sky, The Postal Service, múm]
  tracks: |
    The Light | 2006 | Into the Blue Again | 1 | calm, hopeful | | from Scandal
    Window | 2004 | In a Safe Place | 1 | calm, tender
    Twentytwofourteen | 2004 | In a Safe Place | 2 | warm, reflective
- name: Caspian
  country: US
  voice: none
  fame: 2
  genres: [rock, post-rock]
  moods: [epic, hopeful]
  sound: layered guitars rising in warm, oceanic swells
  kin: [Explosions In The Sky, This Will Destroy You, MONO, Russian Circles, We Lost The Sea]
  tracks: |
    Hymn for the Greatest Generation | 2013 | Hymn for the Greatest Generation | 2 | hopeful,epic
    Arcs of Command | 2015 | Dust and Disquiet | 4 | heavy,epic
    Sycamore | 2009 | Tertia | 2 | tender,triumphant
