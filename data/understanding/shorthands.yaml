# Pieces that the cues share. A cue writes one as <name>.
song: songs?|tracks?|tunes?|pieces?
music: <song>|music|stuff|playlists?|mix|jams|hits|bangers|beats|vibes?|albums?|records|sounds?|things|something|anything|ones
act: artists?|artistes?|bands?|singers?|groups?|acts?|musicians?|rappers?|composers?|producers?
item: one|song|track|tune|pick|suggestion|recommendation|rec|choice|option|result|piece|entry
answer: answer|list|batch|set|round|reply|response|lot|bunch|playlist|selection|picks|suggestions|recommendations|recs|results
number: \d{1,3}|twenty (- )?(one|two|three|four|five)|one|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve|thirteen|fourteen|fifteen|sixteen|seventeen|eighteen|nineteen|twenty|thirty|forty|fifty|dozen
childAge: '[1-9]|10|one|two|three|four|five|six|seven|eight|nine|ten'
ordinal: first|second|third|fourth|fifth|sixth|seventh|eighth|ninth|tenth|\d{1,2}(st|nd|rd|th)
name: "@(artist|track|album)"
trait: "@(artist|track|album|genre|mood|era|voice|instrument|place|language|quality|theme)"
not: not|no|dont|do not|doesnt|didnt|did not|isnt|arent|wasnt|werent|never|cant|cannot|wont|wouldnt
very: really|very|so|quite|pretty|too|super|that|all|just|absolutely|totally|much|a bit|a little|kinda|kind of|way|both|actually|particularly|especially
good: good|great|perfect|awesome|amazing|nice|lovely|cool|excellent|fantastic|wonderful|brilliant|beautiful|fire|dope|spot on|the best|a banger|my favou?rite|fine|ok|okay|gorgeous|incredible|superb|sweet|better|exactly
bad: bad|awful|terrible|boring|horrible|meh|annoying|trash|garbage|dull|wrong|off|weak|overrated|a miss|the worst|rubbish|lame|banned
love: love|loved|loving|like|liked|liking|enjoy|enjoyed|enjoying|adore|dig|dug|digging|prefer|preferred
hate: (?<!<not> (ever |really )?(get |gets )?)(hat(e|es|ed)|dislik(e|es|ed)|detests?|loathes?|despises?|cant stand|cannot stand|(sick|tired|bored) (of|with)|fed up with|had enough( of)?|had it with)
# Two negatives that make a liking.
adore: (cant|cannot|couldnt|(can|could) (not|never)) (get enough of|get over|(live|do|go) without|stop (listening to|playing))|(<not>) (ever )?(get |gets )?(sick|tired|bored) (of|with)
sans: not|minus|skip|avoid|without|except|none of
hits: ((big|biggest|usual|obvious|radio) )?(hits|singles)
alike: like|similar to|such as
forerunners: influences|forerunners|precursors
heirs: heirs|successors
seed: "@(artist|reference)"
# Not ruled out. "Not sure who" and "no idea who" still ask.
undenied: (?<!(<not>|nothing) ((?!sure|know|remember|idea|clue)<word> ){0,2})
# A pronoun in a question about influence.
inLineage: (?<=((who|what|<act> that) (influenced|inspired)|(influenced|inspired) by|(<forerunners>|<heirs>) (of|on|to)) )(them|him|her)<pause>|(they|he|she)(?= (influenced?|inspired?)( by)?<stop>)|(their|his|her)(?= <forerunners>| <heirs>)
is: is|are|was|were|'s|sounds?|sounded
isnt: isnt|wasnt|arent|werent|<is> (<very> ){0,3}not
end: "[.,!?;:)]|$"
stop: "(?= [.,!?;:)]|$)"
pause: "(?= [.,!?;:)]|$| (and|or|&|but|please|from|with|without|for|that|who|only|too)( |$))"
start: "(?<=^|[.,!?;:] )"
word: "[^ .,!?;]+"
decade: (1[5-9]|20)?\d0 ?s|[5-9]0(?= (- |to |and |/ )?[5-9]0s?( |$))|(?<=[5-9]0 - )[5-9]0|twenties|thirties|forties|fifties|sixties|seventies|eighties|nineties|noughties|aughts
part: (early|mid|late) (- )?((to|/) (- )?(mid|late) (- )?)?
date: <part>?(' )?(<decade>|1[6-9]\d\d|20[0-4]\d)|(?<=' )\d\d
