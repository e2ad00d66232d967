<?xml version="1.0" encoding="UTF-8"?>
<!-- Light and scenery. Nothing here touches the rules. A burst outlives the object that made it. -->
<scene>
  <kind id="impact" z="5" blend="add" color="#93e2d0">
    <run>
      <particles res="fleet#glow" count="1" life="140" speed="0" size="60" endSize="16" endAl="0"/>
      <particles res="fleet#bolt" count="4" life="120..260" speed="0.2..0.5" angle="180" spread="130" align="1" size="20" endSize="0"/>
      <removeSelf/>
    </run>
  </kind>

  <kind id="blast" z="6" blend="add">
    <run>
      <particles res="fleet#glow" count="1" life="650" speed="0" size="320" color="#ff6a40" endAl="0" ease="quadOut"/>
      <particles res="fleet#ring" count="1" life="480" speed="0" size="20" endSize="210" color="#ffdc8f" endAl="0" ease="cubicOut"/>
      <particles res="fleet#fire" count="9" life="350..700" speed="0.04..0.2" brake="1" rot="0..360" spin="-0.1..0.1"
                 size="25" endSize="60..100" color="#ffe8b0" endColor="#d03020" al="0.7" endAl="0" ease="cubicOut" alEase="linear"/>
      <particles res="fleet#bolt" count="22" life="350..650" speed="0.2..0.7" brake="1" align="1" size="22..44" endSize="0" color="#ffc070"/>
      <particles res="fleet#glow" count="30" life="700..1500" speed="0.05..0.3" brake="0.8" gravity="0.00012"
                 size="10..20" endSize="0" color="#fff4de" endColor="#ff6a40" sizeEase="quadIn"/>
      <removeSelf/>
    </run>
  </kind>

  <kind id="points" z="7" size="19" color="#fff4de">
    <run><spawn><moveBy tm="800" y="-46" ease="cubicOut"/> <fadeOut tm="800" ease="expoIn"/></spawn> <removeSelf/></run>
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
