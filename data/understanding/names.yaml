# Where a phrase is a name and where it is not, whatever the tagger says. _ stands for the phrase.

# A name may stand here, even one of everyday words.
naming:
  - (like|by|from|(similar|akin|close|listen|listening) to|(fans?|bit|lot|lots|style|vein|mix|best) of|as|add|adding|play|playing|hear|put on|include|including|called|named|some|more|little|few|no|not|<love>|<song>|albums?|<act>) (the )?_
  - _ ('s|by (?!\w+light)<word>|-|(<word> )?(<song>|albums?|records?|playlist|music|fans?|covers?|concert|gig|phase|kick|style|vibes?|type|sound)|mood|kind of)

# A common noun or a verb stands here: "in a hammock", "on the subject of war", "jazz to read by".
common:
  - (a|an|my|our) _
  - (subject|topic|theme) of _|(<music>|lyrics) (about|regarding) (the )?_
  - to _ (to|by)<stop>

# Inside the description of a scene: "something for a submarine running out of air".
scene:
  - (<music> for|while|during|for (when|an?|\w+ing)) (?!<word> (<music>|<act>))((?!(like|by|similar|with|but|<song>|<act>) )<word> ){0,6}_
  - <music> for (the )?_
  - (in|on|at|through|beside|under|near|inside|around|across) (an?|my|our) ((?!(like|by|similar|with|but|<song>|<act>) )<word> ){1,5}_

# A place that is also a band is the place here.
place: ["(but|only|ones|someone|anyone) from _|(trip|journey|travel\\w*|flight|me) to _|(in|out of) _"]
# Here too, unless the band is famous.
likelyPlace: ["<music> from _"]

# Where a verb gives an order.
command: ["(<start>|(please|and|now|just|you|ok) )_"]

# The words around a name can say which kind it is.
artist: ["(<act>) (called |named )?_", "(big|huge) _ fan"]
work: ["(the|that) (song|track) (called |named )?(is )?_", "_ (is|are) (<word> ){0,3}my favou?rite <song>"]

# Frames of a request, whose gap is a name even if nobody knows it.
askedArtist:
  - (add|play|find|(how|what) about|i (also |really )?(like|love)|(<song>|something) (from|by)) (some )?_(?= [.!?]|$| please| too| as well| to the)
  - (big|huge) _ fan
askedWork: ["(add|play|(how|what) about|i (also |really )?(like|love|want)) _ (by|from) @artist"]
# Here the gap is a title if a well-known artist has a song of that name.
askedTitle:
  - (play|put on|queue|queue up|hear) ((<word> ){1,4}(, )?(,|and|&|then) ){0,3}_(?= [.,!?;]|$| (and|&|then|please|next)( |$))
# A gap with one of these describes music and does not name it.
describing:
  - <music>|<act>|<answer>|<item>s?|<number>|some|any|more|few|couple|other|another|like|similar|by|from|to|with|and|or|but
  - new|newest|latest|old|older|early|best|most|better|popular|famous|cuts?|sides?|singles?|classics?|favou?rites?|work|material|everything

# Slots for names that look like none. Here any few words are an artist, unless they are grammar or a term.
anyArtist: ["<act> <alike> _<pause>"]
# Here they must be a number or stand out by their capitals.
markedArtist:
  - <act> <alike> ((<word> ){1,3}(, )?(,|and|or|&) ){1,2}_<pause>
  - (<music> by|(the|a) (band|group|artist)( called| named)?|fan of) _<pause>
# Here they must also be spelt as the catalogue has them.
knownArtist: ["(^|(<alike>|play|add|some|no|not|by|and|or|about) )_<pause>", "(some|big|huge) _ (<song>|fan)"]
# A number that is a known title.
knownSong: ["<song> <alike> _<pause>"]
neverInSlot:
  - this|that|these|those|mine|ours|yours|<ordinal>|last|previous|before|earlier|above|same|usual|others|everything|whatever|please|maybe|<music>|<act>|<item>s?|<answer>
