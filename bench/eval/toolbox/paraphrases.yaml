# Model-labelled. Requests under the prompt that should come first. None may repeat an example of data/toolbox.
play-song:
  [
    "Put on Teardrop by Massive Attack",
    "I need to hear Karma Police by Radiohead right now",
    "Could you queue up Heroes by David Bowie?",
    "Find me the song Jolene by Dolly Parton",
    "Stick Blue Monday by New Order on the list",
    "Let's have Dreams by Fleetwood Mac",
  ]
best-of:
  [
    "Which Nina Simone songs are essential?",
    "Give me the top tracks from Radiohead",
    "I have never listened to Björk, introduce me to her songs",
    "Put on some Stevie Wonder",
    "What are the most famous songs by Queen?",
    "A few Joni Mitchell classics please",
  ]
artist-in-mood:
  [
    "The saddest songs by Radiohead",
    "Play something mellow by Neil Young",
    "Give me Madonna's upbeat tracks",
    "I want dark songs from Depeche Mode",
    "Which songs by Prince are romantic?",
  ]
artist-in-era:
  [
    "Play David Bowie from the 70s",
    "What did Madonna put out in the 1980s?",
    "90s songs by Radiohead please",
    "Give me Bob Dylan tracks recorded in the sixties",
    "Stevie Wonder's 1970s output",
  ]
artist-for-occasion:
  [
    "Which Daft Punk songs are good for running?",
    "Play some Queen for karaoke",
    "Tracks by Brian Eno to fall asleep to",
    "I need songs by Eminem for the gym",
  ]
deep-cuts:
  [
    "Radiohead songs that only diehard fans know",
    "Dig out some rarities by David Bowie",
    "I know all the singles, give me overlooked songs by Queen",
    "What are the most underrated songs by The Cure?",
    "Play Fleetwood Mac album tracks that never got on the radio",
    "Some Prince b-sides please",
  ]
deep-cuts-in-era:
  ["Deep cuts from David Bowie in the 70s", "Overlooked 80s songs by Prince", "Rare 90s b-sides by Radiohead"]
from-album:
  [
    "Play the album OK Computer by Radiohead",
    "Give me the highlights of the album Rumours",
    "A few tracks from Nirvana's album Nevermind",
    "What should I hear first on the album Abbey Road?",
    "Put on the record Blue Lines by Massive Attack",
  ]
soundtrack:
  [
    "Play the Interstellar soundtrack",
    "I want the songs from the film Pulp Fiction",
    "Give me music from the game Minecraft",
    "What is on the soundtrack of Trainspotting?",
    "Some numbers from the musical Hamilton",
    "The score from Star Wars please",
  ]
artists-like:
  [
    "Who else should I try if I adore Portishead?",
    "Recommend groups in the vein of Talking Heads",
    "Any acts comparable to Kate Bush?",
    "I have worn out my Radiohead records, who is similar?",
    "Fans of The Smiths also listen to who?",
    "Other singers along the lines of Nick Drake",
    "Find me musicians reminiscent of Björk",
    "Bands like Nirvana please",
  ]
artist-for-activity:
  [
    "Something in the vein of Daft Punk that I can run to",
    "Bands similar to Radiohead to study to",
    "Artists like Norah Jones for a dinner party",
    "Stuff resembling Metallica for the gym",
    "I need music like Boards of Canada while I code",
  ]
artist-but-mood:
  [
    "Like The Smiths only happier",
    "Something similar to Portishead but more upbeat",
    "Bands resembling Coldplay but darker",
    "A calmer take on music like Nirvana",
    "Artists along the lines of ABBA, but melancholy",
  ]
artist-from-place:
  [
    "Bands like Radiohead but from Japan",
    "Is there a French equivalent of Bob Dylan?",
    "Artists similar to Björk who come from Sweden",
    "Someone like Stevie Wonder from Brazil",
  ]
songs-like:
  [
    "Find tracks that resemble Teardrop by Massive Attack",
    "I cannot stop playing Dreams by Fleetwood Mac, what next?",
    "Anything with the same feel as Heroes by David Bowie",
    "Tunes in the vein of Blue Monday by New Order",
    "What would follow nicely after Jolene by Dolly Parton?",
    "Give me something close to Karma Police by Radiohead",
  ]
song-but-mood:
  [
    "Like Creep by Radiohead but happier",
    "Something similar to Dancing Queen by ABBA, only darker",
    "Tracks resembling Jolene by Dolly Parton but more upbeat",
    "A calmer song like Smells Like Teen Spirit by Nirvana",
  ]
song-for-activity:
  [
    "Tracks like Blue Monday by New Order to run to",
    "Something similar to Teardrop by Massive Attack for studying",
    "More songs like Dancing Queen by ABBA for a party",
  ]
hits-of-era:
  [
    "The biggest smashes of the 80s",
    "Well-known nineties singles that we can all sing",
    "What topped the charts in 1975?",
  ]
soundtrack-in-mood: ["The saddest pieces from the Interstellar soundtrack", "Something calm from the game Minecraft"]
artist-but-genre:
  [
    "Something like Portishead, only jazzier",
    "Imagine Radiohead with more of a folk influence",
    "Similar to The Beatles but with a hint of funk",
    "Bands like Nirvana but more electronic",
    "Kate Bush with a country twist",
  ]
between-artists:
  [
    "Halfway between Radiohead and Aphex Twin",
    "If Björk and Portishead had a baby",
    "A blend of Johnny Cash and Nick Cave",
    "What sits in the middle of Daft Punk and Stevie Wonder?",
    "A mix of The Cure and Slowdive",
    "Nirvana crossed with The Beatles",
  ]
genre-meets-genre:
  [
    "Hip hop infused with jazz",
    "Metal with some folk elements",
    "A fusion of funk and techno",
    "Country crossed with punk",
    "Jazzy house",
    "Rock with a bit of reggae thrown in",
  ]
genre:
  [
    "Introduce me to bebop",
    "Put on some shoegaze",
    "What are the must-hear trip hop tracks?",
    "I fancy a bit of reggae",
    "Give me a crash course in krautrock",
    "Any decent bluegrass?",
    "Techno please",
  ]
genre-in-mood:
  [
    "I am after some melancholy folk",
    "Give me really aggressive techno",
    "Jazz, the mellow kind",
    "Got any dreamy indie pop?",
    "Put on hip hop that feels uplifting",
  ]
genre-in-era:
  [
    "Give me soul recorded in the seventies",
    "What did hip hop sound like in the 90s?",
    "I miss 80s synth-pop",
    "Play punk circa 1977",
    "Some 2000s indie rock please",
  ]
genre-for-activity:
  [
    "Jazz to study to",
    "I need some metal for the gym",
    "Good techno while running",
    "Put on bossa nova for our dinner party",
    "Ambient to fall asleep to",
  ]
mood:
  [
    "Cheer me up",
    "I am in a melancholy frame of mind",
    "Give me anything dreamy",
    "Today calls for angry tunes",
    "Play me really calm stuff",
    "Got anything eerie?",
    "I want to feel nostalgic",
  ]
mood-in-era:
  [
    "Sad tunes from the eighties",
    "Give me upbeat 90s stuff",
    "Anything romantic from the 1950s",
    "Mellow seventies tracks please",
  ]
activity:
  [
    "I am about to go running",
    "What should I put on while cooking?",
    "Help me concentrate",
    "We are off on a road trip tomorrow",
    "Need tunes to fall asleep to",
    "Got anything for yoga?",
    "I am cleaning the house and need tunes",
  ]
activity-in-mood:
  [
    "Aggressive stuff for the gym",
    "Something mellow while I am cooking",
    "Happy tunes for our road trip",
    "Dark tracks to code to",
  ]
theme:
  [
    "Tracks that deal with grief",
    "Anything with lyrics on friendship?",
    "I want songs that talk about money",
    "Which tunes are about outer space?",
    "Give me breakup anthems",
    "Music on the subject of war",
  ]
theme-in-genre:
  [
    "Country tunes about drinking",
    "Hip hop that talks about money",
    "Folk with lyrics on war",
    "Give me soul tracks about heartbreak",
  ]
era:
  [
    "Take me back to the eighties",
    "What were people playing in 1994?",
    "Anything from the 1960s",
    "Give me a taste of the 2000s",
    "I miss the nineties",
    "Tunes released in 1977",
  ]
place:
  [
    "What is good in Brazil?",
    "Show me bands out of Iceland",
    "I want to explore the sounds of Mali",
    "Take me on a trip to Japan",
    "Any musicians who come from Nigeria?",
    "Give me some Swedish acts",
  ]
genre-from-place:
  [
    "Jazz out of Japan",
    "Give me some French hip hop",
    "What is the metal scene like in Sweden?",
    "Any psychedelic rock from Turkey?",
  ]
language:
  [
    "Tracks with lyrics in Spanish",
    "I am learning French, give me songs sung in French",
    "Anything where they sing in Portuguese",
    "Vocals in Japanese please",
    "German-language tunes",
  ]
overall-sound:
  [
    "Anything with lots of saxophone",
    "I want female vocals",
    "Give me tracks built around piano",
    "Something acoustic please",
    "Tunes featuring a banjo",
    "I like raspy voices",
  ]
gems-near:
  [
    "Unknown bands that resemble Radiohead",
    "Something like The Beatles that hardly anyone knows",
    "Little-known artists for a fan of Portishead",
    "Underrated acts in the vein of Nirvana",
    "Who is like Kate Bush but under the radar?",
    "Similar to The Cure, less mainstream",
  ]
gems-in:
  [
    "Obscure soul that deserves more love",
    "Shoegaze bands that hardly anyone knows",
    "Dig up some overlooked funk",
    "Hip hop from under the radar",
    "Show me little-known jazz",
    "Non-mainstream techno please",
  ]
gems-of-era: ["Forgotten gems of the eighties", "Obscure stuff from the 1970s", "Underrated 90s bands nobody remembers"]
surprise:
  [
    "Dealer's choice",
    "Hit me with something unexpected",
    "Pick anything at random",
    "Go on, surprise me with whatever",
    "Throw me a wildcard",
    "I don't care what, just choose for me",
  ]
