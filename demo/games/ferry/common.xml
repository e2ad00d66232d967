<?xml version="1.0" encoding="UTF-8"?>
<!-- The resources, and the kinds that the rooms are made of. -->
<scene>
  <res id="cast" src="res/cast.json"/>
  <res id="items" src="res/items.json"/>
  <res id="plate" src="res/plate.png" cols="3"/>
  <res id="shanty" src="res/shanty.ogg"/>
  <res id="chime" src="res/chime.ogg"/>
  <res id="toll" src="res/toll.ogg"/>
  <res id="foghorn" src="res/foghorn.ogg"/>

  <kind id="backdrop" x="640" y="360" w="1280" h="720"/>

  <kind id="plate" kn="button" res="plate" w="260" h="72" size="21" hoverFrame="1"/>

  <kind id="ferry" res="boat" w="440" h="260">
    <run><repeatForever> <moveBy tm="1700" y="5" ease="sineInOut"/> <moveBy tm="1700" y="-5" ease="sineInOut"/> </repeatForever></run>
  </kind>

  <!-- A room's picture. A click on it sends Nell there. -->
  <kind id="room" kn="backdrop">
    <click><run><walk obj="nell" x="{pointer.x}" y="{pointer.y}"/></run></click>
  </kind>

  <!-- Each room has a Nell of its own, who waits where she left it. -->
  <kind id="heroine" res="cast#nell" w="140" h="240" py="0.96">
    <walker area="floor" v="0.26" right="cast#nell-walk"/>
    <st id="standing"/>
    <st id="talking"><draw res="cast#nell"/></st>
  </kind>

  <!-- Something with a name under the pointer, and a remark for the other button. -->
  <kind id="sight">
    <param id="name"/>
    <param id="look"/>
    <enter><set obj="label" text="$name"/></enter>
    <leave><set obj="label" text=" "/></leave>
    <click button="secondary"><run><say obj="nell" text="$look"/></run></click>
  </kind>

  <!-- One that is good for nothing else. -->
  <kind id="scenery" kn="sight">
    <param id="use"/>
    <click><run><say obj="nell" text="$use"/></run></click>
  </kind>

  <kind id="person" kn="sight" res="cast#$who" w="140" h="240" py="0.96" hit="pixel">
    <param id="who"/>
    <st id="idle"/>
    <st id="talking"><draw res="cast#$who"/></st>
  </kind>

  <kind id="exit" kn="sight" cursor="move">
    <param id="to"/>
    <param id="atX"/>
    <param id="atY"/>
    <click><run> <walk obj="nell" x="$atX" y="$atY"/> <goto scene="$to"/> </run></click>
  </kind>
</scene>
