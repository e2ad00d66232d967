<?xml version="1.0" encoding="UTF-8"?>
<!-- Light and scenery. Nothing here touches the rules. -->
<scene>
  <kind id="impact" res="glow" w="54" h="54" z="5" blend="add" color="#93e2d0">
    <run><spawn><scaleTo tm="140" s="0.3"/> <fadeOut tm="140"/></spawn> <removeSelf/></run>
  </kind>

  <kind id="shard">
    <param id="reach"/>
    <obj res="bolt" w="34" h="10" blend="add" color="#ffc070">
      <run><spawn><moveBy tm="620" x="$reach" ease="cubicOut"/> <scaleTo tm="620" s="0" ease="quadIn"/></spawn></run>
    </obj>
  </kind>

  <kind id="blast" z="6">
    <run>
      <repeat times="12"><create kn="shard" parent="self" rot="{random(360)}" reach="{50 + random(110)}"/></repeat>
      <moveBy tm="700" x="-70"/>
      <removeSelf/>
    </run>
    <obj res="glow" w="300" h="300" blend="add" color="#ff6a40"><run><fadeOut tm="650" ease="quadOut"/></run></obj>
    <obj res="fire" w="130" h="130" sx="0.3" sy="0.3" blend="add" color="#ffe8b0">
      <run><spawn><scaleTo tm="520" s="1.2" ease="expoOut"/> <tintTo tm="380" color="#f04830"/> <fadeOut tm="520" ease="quadIn"/></spawn></run>
    </obj>
    <obj res="ring" w="200" h="200" sx="0.1" sy="0.1" blend="add" color="#ffdc8f">
      <run><spawn ease="cubicOut"><scaleTo tm="480" s="1"/> <fadeOut tm="480"/></spawn></run>
    </obj>
  </kind>

  <kind id="points" z="7" size="19" color="#fff4de">
    <run><spawn><moveBy tm="800" y="-46" ease="cubicOut"/> <fadeOut tm="800" ease="expoIn"/></spawn> <removeSelf/></run>
  </kind>

  <kind id="streak" res="bolt" x="1400" h="3" blend="add" color="#b9aed8">
    <run><moveBy tm="1100" x="-1550"/> <removeSelf/></run>
  </kind>

  <!-- Two copies of a picture whose ends match, sliding by for ever. -->
  <kind id="ridge">
    <param id="picture"/>
    <param id="lap"/>
    <run><repeatForever><place x="0"/> <moveBy tm="$lap" x="-1340"/></repeatForever></run>
    <obj res="$picture" x="640" w="1340" h="240"/>
    <obj res="$picture" x="1980" w="1340" h="240"/>
  </kind>
</scene>
