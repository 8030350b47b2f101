# The tagger is trained on these; they are not read at run time.
# Model-written patterns of chat requests. {artist}, {title} and {author} are names; the vocabulary fills {genre},
# {mood} and the other kinds; {scene} and {sound} are its and the catalogue's own prose;
# any other slot is one of these lists. A repeated entry is drawn more often.
message:
  ["{request}{close}", "{request}{close}", "{request}", "{open}{request}{close}", "{open}{request}{close}",
   "{open}{request}{close}", "{open}{remark}. {request}{close}", "{open}{plain}{close}", "{plain}",
   "{open}{plain}{close}", "{remark}", "{open}{remark}{close}", "{followUp}", "{open}{followUp}{close}", "{bare}",
   "{plain}. {request}{close}"]
open:
  ["hi, ", "hello! ", "hey ", "Hi there, ", "ok ", "okay, ", "great, ", "Great! ", "nice! ", "nice...", "perfect. ",
   "thanks! ", "Thank you, ", "awesome, ", "cool ", "lovely, ", "yes, ", "yeah ", "no, ", "hmm, ", "wow! ", "good. ",
   "Excellent! ", "Amazing. ", "Beautiful! ", "sweet, ", "now ", "also ", "and ", "please ", "actually, ", "love it! ",
   "love these, ", "not bad. ", "finally, ", "to finish, ", "Fantastic picks. ", "oh ", "sure, ", "alright ",
   "Good morning, ", "sorry, "]
close:
  ["", "", "", "", ".", ".", "?", "?", "!", " please", ", please", " too", " too?", " as well", " as well?", " now",
   " next", " instead", ", thanks", " maybe?", " to the list", " to the playlist", " in there", " in the mix",
   " for me", " if you can", " for {activity}", " from the {decade}", " but {tinge}", " :)", " also", " lol",
   " tonight"]
songs:
  [songs, songs, tracks, music, tunes, stuff, hits]
some:
  ["", "some ", "some ", "more ", "some more ", "a few ", "a couple of ", "a little ", "a bit of ", "any ", "3 ",
   "five "]
ask:
  [can you add, could you add, add, add, please add, can we add, "let's add", lets add, can I get, can i have,
   could we get, can we have, "let's get", "let's have", "let's hear", "let's try", "let's do", "let's go with",
   throw in, put on, play, play, play me, include, give me, show me, find me, get me, I want, I need, "I'd like",
   I would like, "I'd love", I want to hear, I want to listen to, "I'd like to hear", how about, how about, what about,
   maybe, do you have, got, recommend, suggest, can you play, can you find, "I'm in the mood for", "I'm looking for",
   "I'm thinking", we need, mix in, queue up, start with, try, hit me with, "I wouldn't mind", I prefer]
artists:
  ["{artist}", "{artist}", "{artist}", "{artist}", "{artist}", "{artist} and {artist}", "{artist} or {artist}",
   "{artist}, {artist} and {artist}", "{artist}, {artist}, {artist}", "{artist}, {artist}, or {artist}"]
work:
  ["{title} by {author}", "{title} by {author}", "{title} by {author}", "\"{title}\" by {author}",
   "{title} from {author}", "{author}'s {title}", "\"{title}\"", "the song {title}", "the album {title}",
   "{author}'s album {title}", "{title} - {author}", "{author} - {title}"]
like:
  [like, like, like, similar to, in the style of, along the lines of, in the vein of, that sounds like, such as,
   close to]
decade:
  [60s, 70s, 80s, 90s, "80's", "90's", 2000s, 2010s, sixties, eighties, nineties, early 2000s, late 70s]
kind:
  ["{genre}", "{genre}", "{common}", "{common}", "{common}", "{mood}", "{mood} {common}", "{decade} {common}",
   "{mood} {decade} {genre}", "{place} {common}", "{common} and {genre}", "{instrument}", "{quality} {common}",
   "new {common}", "old {common}", "classic {common}", "{tinge} {common}"]
common:
  [rock, pop, jazz, Jazz, Rock, Pop, Hip Hop, hip hop, hip-hop, rap, "R&B", rnb, country, Country, gospel, soul, funk,
   blues, metal, punk, indie, folk, reggae, classical, EDM, house, techno, disco, Christmas, Christian, Afrobeats,
   K-pop, Latin, lofi, ambient, alternative]
bare:
  ["{artist}", "{artist}", "{artist}", "{artists}", "{kind}", "{kind}", "{activity}", "{work}", "{artist} {songs}",
   "{kind} {songs}"]
request:
  ["{ask} {some}{artists}", "{ask} {some}{artists}", "{ask} {some}{artists}", "{ask} {some}{songs} by {artists}",
   "{ask} {some}{songs} from {artists}", "{ask} {some}{kind} {songs} by {artists}", "{ask} {some}{artist} {songs}",
   "{ask} some of {artist}'s {songs}", "{ask} {more} {artists}", "{ask} {work}", "{ask} {work} and {work}",
   "{ask} something {like} {artists}", "{ask} {some}{songs} {like} {work}", "{ask} {some}{kind} {like} {artists}",
   "{some}{songs} by {artists}", "{some}{artists}", "{more} {artists}", "{people} {like} {artists}",
   "{like} {artists}", "more like {artist}", "{like} {work}", "{fond} {artists}", "{fond} {artists}, {then}",
   "{fond} {work}, {then}", "{some}{artists} {verdict}", "{kind}{against} {artists}", "{ban} {artists}",
   "{aboutArtist}", "{aboutArtist}", "{aboutTitle}", "{aboutTitle}", "{make} a {artist} playlist",
   "{ask} {some}{artists} and {others}", "{aboutArtist}"]
more:
  [more by, more from, more of, something by, something from, anything by, some by, some from, some of, a song by,
   the best of, deep cuts from, early, older, the latest]
people:
  [artists, bands, singers, rappers, other artists, music, something, anything, more artists]
fond:
  [I like, I love, i also like, I really like, I listen to, I enjoy, "I'm a big fan of", "I'm into",
   "I've been listening to a lot of", my favorite artist is, my favourite bands are, "I can't get enough of",
   I grew up on, I love listening to, I was thinking of, I meant]
then:
  [what else, can you add some of their songs, got anything similar, what should I try next, more of that,
   add some of his music, can we hear her, who else would I enjoy]
verdict:
  [would be great, would be nice, would be good here, is my favorite, is good, are great, is fine again, is too slow,
   "isn't my thing", would fit, should be on there, works]
against:
  [", but no", " but not", " without", ", no", " except", ", nothing by", " other than", " that isn't",
   ", anything but"]
ban:
  [no, no more, not, "I don't like", I hate, "don't play", never play, skip, remove, less, "I'm tired of",
   not a fan of, enough, block, unblock, avoid, too much]
aboutArtist:
  ["{artist}-style but for {activity}", "{artist} style {common}", "{artist}-esque {common}", "{artist} vibes",
   "{artist} type beats", "never {artist} again", "{artist} for {activity}", "{artist} for Christmas",
   "{artist} but {tinge}", "{artist} meets {artist}", "{mood} {artist} {songs}", "{decade} {artist}",
   "{artist} deep cuts", "the {artist} one", "more like the {artist} one", "the {artist} song was great",
   "why {artist}", "the one by {artist}", "who sounds like {artist}", "if I like {artist}", "a playlist of {artists}",
   "a {common} playlist with {artists}", "{artist} in the {decade}", "live {artist}", "{artist} {common} {songs}",
   "for fans of {artists}", "{artist}'s early work", "a band called {artist}", "I'm a huge {artist} fan",
   "do you have {artist}", "can you find {artist}", "{artist}-esque", "{artist}-like", "some new {artist}",
   "the new {artist} album", "{artist} is fire",
   "{artist} was a great pick", "{artist} is a great band", "I love how {artist} sounds", "another {artist} song",
   "I forgot about {artist}", "enough {artist} for now", "I like the vibe of {artists}", "the band {artist}",
   "{artist} was perfect, more of them", "my dad loves {artist}", "show me more {artist}", "can you show me {artists}",
  
   "no, I meant {artist}", "something like {artist}", "bands like {artist}",
   "I think {artist} would be good"]
plain:
  ["{ask} {some}{kind}", "{ask} {some}{kind} {songs}", "{ask} {some}{kind} {songs} for {activity}",
   "{ask} something {mood}", "{ask} something {tinge}", "{ask} {some}{songs} about {theme}",
   "{ask} {some}{songs} with {instrument}", "{ask} {some}{songs} from the {decade}",
   "{ask} {some}{songs} from {place}", "{ask} {some}{songs} {vague}", "{ask} {some}{songs} {vague}",
   "{make} a {kind} playlist", "{make} a playlist for {activity}", "{make} a playlist for {occasion}",
   "{make} a playlist of {kind} {songs} for {occasion}", "{songs} for {occasion}", "{kind} for {activity}",
   "{kind}{against} {kind}", "{ban} {kind}", "{fond} {kind}", "{kind}, nothing {mood}", "{kind} with {voice}",
   "{kind} in {language}", "something like {kind}", "{situation}", "{songs} that feel like {theme}",
   "{ask} {some}{sound}", "{ask} something with {sound}", "{songs} like {scene}", "{songs} for {scene}",
   "{ask} {some}{songs} to {purpose}", "{make} a playlist to {purpose}", "I am about to {purpose}, {ask} {some}{songs}",
  
   "{ask} {some}{place} {songs}", "{situation}, {ask} something {mood}"]
make:
  [I want to make, help me build, "I'd like to create", can you make me, "let's put together", I need, create, make]
vague:
  [by other artists, by different bands, by female artists, by new artists, by similar artists, from other genres,
   from this year, from that era, from the same album, by them, from her, like these, like that, I can dance to,
   to sing along to, that everyone knows, "I haven't heard", with a good beat, with more energy, without lyrics,
   from the charts, from movies, by lesser known acts, of that sort, from back in the day, that are popular now,
   by the same artist]
occasion:
  [my birthday, a long drive home, a night in, my morning walk, the weekend, our wedding, my kids, a rainy Sunday,
   a family get together, watching the snow fall, walking through an empty city, sitting by the fire, my best friend,
   doing chores around the house, the end of the world, a slow train through the mountains, when I feel low,
   the office, Friday night, the holidays, getting over my ex, folding laundry, a garden party, the last day of summer]
situation:
  [rough day at work, "I'm feeling down", "it's raining outside", "I can't sleep", "I'm going for a run",
   I have friends coming over, I just got dumped, "I'm on a train", "I'm so tired", "it's my birthday", lift my mood,
   cheer me up, I have an exam tomorrow, "I'm cleaning the house", long week, I feel great today]
remark:
  [these are great, those were perfect, I love these, I like them all, this is a good mix, that works, good job,
   "that's it for now", "that's all I need", thank you so much, thanks a lot, not quite, not really my thing,
   much better, good start, keep them coming, sounds good, spot on, you nailed it, "I don't know", yes, no, ok, hello,
   hi, goodbye, have a nice day, what can you do, help, who are you, "what's the weather like", tell me a joke,
   how are you, I already know these, well done, looks good to me, wonderful selection, never mind, no thanks,
   yes please, "I'm ready", nothing is playing, I am liking them, yea, yess, thumbs up, thumbs down, all my faves,
   that should round it off, nice choices]
pointer:
  [the first one, the second one, the third one, the last one, the last song, that one, this song, number 2, "#3",
   track 1, these, those, that, it, that artist, the middle one, the first two, your first suggestion,
   "the {decade} one", "the {mood} one", "the {common} one", the previous track, before, two answers ago,
   "the one with {instrument}", the oldest one, what you played earlier]
followUp:
  ["more like {pointer}", "more like {pointer} but {tinge}", "something like {pointer}", "I love {pointer}",
   "I don't like {pointer}", "{pointer} {verdict}", "why {pointer}", "what genre is {pointer}", "who sings {pointer}",
   "more by {pointer}", "not {pointer}", more, more please, one more, another, keep going, slower, faster, older,
   newer, "but {tinge}", "less {common}", "too {mood}", "more {mood}", more underground, "only the {decade} ones",
   start over, undo, go back, surprise me, something else, something new, something new for me, give me five,
   deep cuts, hidden gems, no vocals, no swearing, some women too, "now {genre}", try again,
   "something different: {kind}"]
others:
  [similar artists, others like them, more like that, the like, "some {common}", more songs, other bands]
aboutTitle:
  ["{ask} {title}", "play {title}", "add {title}", "can you add {title}", "songs like {title}", "more like {title}",
   "{title} was a great pick", "{title} is my favorite song", "I love the song {title}", "albums like {title}",
   "records like {title}", "songs from the {title} album", "a song called {title}",
   "{ask} something like the {title} soundtrack", "{title} OST",
   "{work} and {work} are my favorites", "{title} was perfect, more like it", "I liked {title} a lot"]
purpose:
  [wake up the neighbours, paint the fence, get the crowd going, match the weather, keep me company, make lunch,
   go fishing, impress my boss, end the night, forget my troubles, warm up the team, go with the rest, set the scene,
   pack my bags, walk the dog, finish the list, visit my parents, change things up, fix my bike, pass the time]
