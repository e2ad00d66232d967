<?xml version="1.0" encoding="UTF-8"?>
<scene w="320" h="200" bg="#123" volume="{n}" format="1">
<res id="s" color="#fff" w="80" h="20" cols="4" rows="2" filter="nearest"/><var id="n" value="2"/><var id="m" value="{n*2}" shared="1"/>
<obj id="a" res="s" x="1,5" text="{pad(n,2)} {{" hit="pixel" state="u"><st id="u"><init once="1" al="{@b.x}" color="#f80"><set obj="b" st="v" restart="1"><run><show/></run></init>
<draw c1="0" c2="3" fps="9" go="w" size="{n}"/><timer tm="{n}" go="w"><if test="n gt 1" not="1"><move tx="5" dy="1" v="1" br="1"/><alpha ta="0"/><rotate dr="1"/><scale ts="2" tm="5" ease="steps(2)"/></timer></st>
<st id="w"><drag/><drop obj="b" back="1" go="u"/><key name="a" up="1"><set var="n" add="1"/></key><on name="e"><set obj="b" text="{random(3)}"/></on></st></obj>
<obj id="b"><st id="v"><click><if obj="a" st="u" go="v"/><emit name="e"/></click></st></obj></scene>
