united states: {label: the United States, aliases: [usa, america, american, americans, the states, united states of america], countries: [US]}
united kingdom: {label: the United Kingdom, aliases: [uk, britain, great britain, british, brit, brits], countries: [GB]}
england: {label: England, aliases: [english], countries: [GB]}
scotland: {label: Scotland, aliases: [scottish, scots], countries: [GB]}
wales: {label: Wales, aliases: [welsh], countries: [GB]}
ireland: {label: Ireland, aliases: [irish], countries: [IE]}
canada: {label: Canada, aliases: [canadian], countries: [CA]}
australia: {label: Australia, aliases: [australian, aussie], countries: [AU]}
new zealand: {label: New Zealand, aliases: [kiwi, nz, aotearoa], countries: [NZ]}
france: {label: France, aliases: [french], countries: [FR]}
germany: {label: Germany, aliases: [german], countries: [DE]}
austria: {label: Austria, aliases: [austrian], countries: [AT]}
switzerland: {label: Switzerland, aliases: [swiss], countries: [CH]}
netherlands: {label: the Netherlands, aliases: [dutch, holland], countries: [NL]}
belgium: {label: Belgium, aliases: [belgian], countries: [BE]}
spain: {label: Spain, aliases: [spanish], countries: [ES]}
portugal: {label: Portugal, aliases: [portuguese], countries: [PT]}
italy: {label: Italy, aliases: [italian], countries: [IT]}
greece: {label: Greece, aliases: [greek], countries: [GR]}
sweden: {label: Sweden, aliases: [swedish], countries: [SE]}
norway: {label: Norway, aliases: [norwegian], countries: ["NO"]}
denmark: {label: Denmark, aliases: [danish], countries: [DK]}
finland: {label: Finland, aliases: [finnish], countries: [FI]}
iceland: {label: Iceland, aliases: [icelandic], countries: [IS]}
estonia: {label: Estonia, aliases: [estonian], countries: [EE]}
poland: {label: Poland, aliases: [polish], countries: [PL]}
czechia: {label: Czechia, aliases: [czech, czech republic], countries: [CZ]}
hungary: {label: Hungary, aliases: [hungarian], countries: [HU]}
romania: {label: Romania, aliases: [romanian], countries: [RO]}
bulgaria: {label: Bulgaria, aliases: [bulgarian], countries: [BG]}
serbia: {label: Serbia, aliases: [serbian], countries: [RS]}
croatia: {label: Croatia, aliases: [croatian], countries: [HR]}
bosnia: {label: Bosnia, aliases: [bosnian], countries: [BA]}
ukraine: {label: Ukraine, aliases: [ukrainian], countries: [UA]}
belarus: {label: Belarus, aliases: [belarusian], countries: [BY]}
russia: {label: Russia, aliases: [russian, soviet], countries: [RU]}
armenia: {label: Armenia, aliases: [armenian], countries: [AM]}
turkey: {label: Turkey, aliases: [turkish, türkiye], countries: [TR]}
israel: {label: Israel, aliases: [israeli], countries: [IL]}
palestine: {label: Palestine, aliases: [palestinian], countries: [PS]}
lebanon: {label: Lebanon, aliases: [lebanese], countries: [LB]}
syria: {label: Syria, aliases: [syrian], countries: [SY]}
iraq: {label: Iraq, aliases: [iraqi], countries: [IQ]}
iran: {label: Iran, aliases: [iranian, persian], countries: [IR]}
egypt: {label: Egypt, aliases: [egyptian], countries: [EG]}
morocco: {label: Morocco, aliases: [moroccan], countries: [MA]}
algeria: {label: Algeria, aliases: [algerian], countries: [DZ]}
tunisia: {label: Tunisia, aliases: [tunisian], countries: [TN]}
sudan: {label: Sudan, aliases: [sudanese], countries: [SD]}
mali: {label: Mali, aliases: [malian], countries: [ML]}
niger: {label: Niger, aliases: [nigerien], countries: [NE]}
senegal: {label: Senegal, aliases: [senegalese], countries: [SN]}
guinea: {label: Guinea, aliases: [guinean], countries: [GN]}
ghana: {label: Ghana, aliases: [ghanaian], countries: [GH]}
nigeria: {label: Nigeria, aliases: [nigerian, naija], countries: [NG]}
benin: {label: Benin, aliases: [beninese], countries: [BJ]}
ivory coast: {label: Ivory Coast, aliases: [ivorian, côte d'ivoire], countries: [CI]}
cape verde: {label: Cape Verde, aliases: [cape verdean, cabo verde], countries: [CV]}
cameroon: {label: Cameroon, aliases: [cameroonian], countries: [CM]}
congo: {label: Congo, aliases: [congolese, drc], countries: [CD, CG]}
angola: {label: Angola, aliases: [angolan], countries: [AO]}
ethiopia: {label: Ethiopia, aliases: [ethiopian], countries: [ET]}
kenya: {label: Kenya, aliases: [kenyan], countries: [KE]}
tanzania: {label: Tanzania, aliases: [tanzanian], countries: [TZ]}
zambia: {label: Zambia, aliases: [zambian], countries: [ZM]}
zimbabwe: {label: Zimbabwe, aliases: [zimbabwean], countries: [ZW]}
south africa: {label: South Africa, aliases: [south african], countries: [ZA]}
india: {label: India, aliases: [indian], countries: [IN]}
pakistan: {label: Pakistan, aliases: [pakistani], countries: [PK]}
bangladesh: {label: Bangladesh, aliases: [bangladeshi], countries: [BD]}
china: {label: China, aliases: [chinese], countries: [CN]}
taiwan: {label: Taiwan, aliases: [taiwanese], countries: [TW]}
hong kong: {label: Hong Kong, countries: [HK]}
japan: {label: Japan, aliases: [japanese], countries: [JP]}
south korea: {label: South Korea, aliases: [korea, korean, south korean], countries: [KR]}
mongolia: {label: Mongolia, aliases: [mongolian], countries: [MN]}
thailand: {label: Thailand, aliases: [thai], countries: [TH]}
vietnam: {label: Vietnam, aliases: [vietnamese], countries: [VN]}
cambodia: {label: Cambodia, aliases: [cambodian], countries: [KH]}
indonesia: {label: Indonesia, aliases: [indonesian], countries: [ID]}
malaysia: {label: Malaysia, aliases: [malaysian], countries: [MY]}
philippines: {label: the Philippines, aliases: [filipino, pinoy], countries: [PH]}
mexico: {label: Mexico, aliases: [mexican], countries: [MX]}
cuba: {label: Cuba, aliases: [cuban], countries: [CU]}
jamaica: {label: Jamaica, aliases: [jamaican], countries: [JM]}
haiti: {label: Haiti, aliases: [haitian], countries: [HT]}
puerto rico: {label: Puerto Rico, aliases: [puerto rican, boricua], countries: [PR]}
dominican republic: {label: the Dominican Republic, aliases: [dominican], countries: [DO]}
trinidad and tobago: {label: Trinidad and Tobago, aliases: [trinidad, trinidadian], countries: [TT]}
barbados: {label: Barbados, aliases: [barbadian, bajan], countries: [BB]}
panama: {label: Panama, aliases: [panamanian], countries: [PA]}
colombia: {label: Colombia, aliases: [colombian], countries: [CO]}
venezuela: {label: Venezuela, aliases: [venezuelan], countries: [VE]}
peru: {label: Peru, aliases: [peruvian], countries: [PE]}
chile: {label: Chile, aliases: [chilean], countries: [CL]}
argentina: {label: Argentina, aliases: [argentine, argentinian], countries: [AR]}
uruguay: {label: Uruguay, aliases: [uruguayan], countries: [UY]}
brazil: {label: Brazil, aliases: [brazilian, brasil], countries: [BR]}
africa: {label: Africa, aliases: [african], countries: [NG, GH, ML, SN, GN, NE, BJ, CI, CV, BF, GM, TG, MR, CM, CD, CG, AO, ET, KE, TZ, UG, SO, SD, ZA, ZW, ZM, MZ, MG, EG, MA, DZ, TN, LY]}
west africa: {label: West Africa, aliases: [west african], countries: [NG, GH, ML, SN, GN, NE, BJ, CI, CV, BF, GM, TG, MR, SL, GW]}
east africa: {label: East Africa, aliases: [east african], countries: [ET, KE, TZ, UG, SO, RW, ER]}
north africa: {label: North Africa, aliases: [north african, maghreb], countries: [MA, DZ, TN, LY, EG, SD]}
southern africa: {label: Southern Africa, aliases: [southern african], countries: [ZA, ZW, ZM, MZ, BW, NA, AO]}
sahara: {label: the Sahara, aliases: [saharan, sahel], countries: [ML, NE, DZ, MR, EH]}
middle east: {label: the Middle East, aliases: [middle eastern, arab, arab world], countries: [EG, LB, SY, IQ, IR, JO, PS, IL, SA, AE, KW, YE, TR]}
scandinavia: {label: Scandinavia, aliases: [scandinavian, scandi, nordic], countries: [SE, "NO", DK, FI, IS, FO]}
europe: {label: Europe, aliases: [european], countries: [GB, IE, FR, DE, AT, CH, NL, BE, ES, PT, IT, GR, SE, "NO", DK, FI, IS, EE, LV, LT, PL, CZ, SK, HU, RO, BG, RS, HR, BA, SI, MK, AL, UA, BY]}
eastern europe: {label: Eastern Europe, aliases: [eastern european, slavic], countries: [PL, CZ, SK, HU, RO, BG, UA, BY, RU, MD, RS]}
balkans: {label: the Balkans, aliases: [balkan], countries: [RS, HR, BA, SI, MK, ME, AL, BG, RO, GR, XK]}
mediterranean: {label: the Mediterranean, countries: [ES, IT, GR, TR, LB, MA, DZ, TN, CY]}
latin america: {label: Latin America, aliases: [latin american, latam], countries: [MX, CU, PR, DO, PA, GT, CR, CO, VE, EC, PE, BO, CL, AR, UY, PY, BR]}
south america: {label: South America, aliases: [south american], countries: [CO, VE, EC, PE, BO, CL, AR, UY, PY, BR]}
north america: {label: North America, aliases: [north american], countries: [US, CA, MX]}
caribbean: {label: the Caribbean, aliases: [west indies, west indian], countries: [JM, CU, HT, PR, DO, TT, BB, GP, MQ, BS, VC]}
asia: {label: Asia, aliases: [asian], countries: [JP, KR, CN, TW, HK, MN, TH, VN, KH, ID, MY, SG, PH, IN, PK, BD]}
east asia: {label: East Asia, aliases: [east asian], countries: [JP, KR, CN, TW, HK, MN]}
south asia: {label: South Asia, aliases: [south asian, desi], countries: [IN, PK, BD, LK, NP]}
southeast asia: {label: Southeast Asia, aliases: [southeast asian], countries: [TH, VN, KH, ID, MY, SG, PH]}
oceania: {label: Oceania, aliases: [australasia], countries: [AU, NZ, FJ, WS]}
new york: {label: New York, aliases: [nyc, new york city, brooklyn], countries: [US]}
los angeles: {label: Los Angeles, countries: [US]}
california: {label: California, aliases: [californian], countries: [US]}
san francisco: {label: San Francisco, aliases: [bay area], countries: [US]}
seattle: {label: Seattle, countries: [US]}
detroit: {label: Detroit, countries: [US], genres: [motown]}
chicago: {label: Chicago, countries: [US]}
nashville: {label: Nashville, countries: [US]}
memphis: {label: Memphis, countries: [US]}
new orleans: {label: New Orleans, aliases: [nola], countries: [US]}
atlanta: {label: Atlanta, countries: [US]}
texas: {label: Texas, aliases: [texan], countries: [US]}
london: {label: London, countries: [GB]}
manchester: {label: Manchester, aliases: [mancunian], countries: [GB], genres: [madchester]}
liverpool: {label: Liverpool, countries: [GB], genres: [merseybeat]}
bristol: {label: Bristol, countries: [GB]}
glasgow: {label: Glasgow, countries: [GB]}
dublin: {label: Dublin, countries: [IE]}
berlin: {label: Berlin, countries: [DE]}
paris: {label: Paris, aliases: [parisian], countries: [FR]}
ibiza: {label: Ibiza, countries: [ES]}
stockholm: {label: Stockholm, countries: [SE]}
tokyo: {label: Tokyo, countries: [JP]}
seoul: {label: Seoul, countries: [KR]}
lagos: {label: Lagos, countries: [NG]}
kingston: {label: Kingston, countries: [JM]}
havana: {label: Havana, countries: [CU]}
rio de janeiro: {label: Rio de Janeiro, aliases: [rio], countries: [BR]}
toronto: {label: Toronto, countries: [CA]}
montreal: {label: Montreal, aliases: [quebec], countries: [CA]}
melbourne: {label: Melbourne, countries: [AU]}
