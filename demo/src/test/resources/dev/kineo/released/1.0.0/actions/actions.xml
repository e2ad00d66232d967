<!-- Every leaf and group, alone and on top of each other, all under way at 1,300 ms. -->
<scene id="actions">
  <res id="strip" color="#808080" w="80" h="20" cols="4" rows="2"/>
  <res id="other" color="#ff0000" w="40" h="10" cols="4"/>
  <obj id="move"><run><moveBy tm="1000" x="40"/><moveTo tm="2000" x="300" y="-20" ease="backOut"/></run></obj>
  <obj id="stack"><run><moveBy tm="3000" x="90" y="30"/></run><run><delay tm="400"/><moveTo tm="2000" x="500"/></run><run><jumpBy tm="2500" x="10" height="40" jumps="3"/></run></obj>
  <obj id="taken"><run><moveTo tm="3000" x="300" y="300"/></run><run><delay tm="700"/><moveTo tm="1500" x="-50"/></run></obj>
  <obj id="paths" x="5" y="7"><run><bezierTo tm="2000" x1="100" y1="0" x2="100" y2="200" x="300" y="50" ease="sineInOut"/><splineBy tm="1000" points="10,10 40,-20 90,0"/></run></obj>
  <obj id="spline" x="5" y="7"><run><splineTo tm="2600" points="10,10 40,-20 90,0" tension="0.3"/></run></obj>
  <obj id="mirror"><run><reverse><jumpBy tm="900" x="50" height="20"/><bezierBy tm="2000" x1="10" y1="0" x2="10" y2="20" x="30" y="5" ease="quadIn"/></reverse></run></obj>
  <obj id="look" w="10" h="10"><run><spawn><scaleTo tm="2000" s="3" ease="elasticOut"/><skewBy tm="2100" x="20"/><resizeBy tm="2200" w="30" h="-5"/><fadeTo tm="2300" al="0.2" ease="expoIn"/><tintTo tm="2400" color="#204080"/><rotateTo tm="2500" angle="270"/></spawn></run></obj>
  <obj id="flicker" res="strip"><run><spawn><blink tm="2000" times="3"/><animate tm="2200" res="other" c2="3" restore="1"/></spawn></run></obj>
  <obj id="shaken" x="50"><run><shake tm="2000" x="9" y="4" seed="3"/></run></obj>
  <obj id="loop"><run><repeatForever><stagger gap="100"><moveBy tm="333" x="1"/><rotateBy tm="250" angle="5"/></stagger><emit name="round"/></repeatForever></run></obj>
  <obj id="fast"><run><speed factor="3"><repeat times="9"><moveBy tm="1000" y="10"/></repeat></speed></run></obj>
  <obj id="eased"><run><sequence ease="bounceOut"><moveBy tm="800" x="80"/><emit name="half"/><fadeOut tm="800"/><moveBy tm="900" y="90"/></sequence></run></obj>
  <obj id="late"><run><sequence ease="backOut"><moveBy tm="1000" x="80"/><rotateBy tm="1000" angle="90"/></sequence></run></obj>
  <obj id="backwards"><run><reverseTime><moveTo tm="1000" x="100"/><emit name="cue"/><speed factor="2"><scaleTo tm="3000" s="2"/></speed></reverseTime></run></obj>
  <obj id="remote"><run><targeted obj="puppet"><moveBy tm="2000" x="20"/><fadeOut tm="500"/></targeted></run></obj>
  <obj id="puppet"/>
  <obj id="level"><run><follow obj="hero"/></run><obj id="hero"><run><moveBy tm="3000" x="900"/></run></obj></obj>
  <obj id="wheel" res="strip">
    <st id="turning"><draw r="1" c2="3" fps="7"/><timer tm="2400" go="sliding"><rotate dr="0.1"/></timer></st>
    <st id="sliding"><timer><move tx="70" v="0.1"/></timer></st>
  </obj>
  <obj id="runner"><st id="a"><timer go="b"><move tx="400" ty="300" v="0.25" br="1"/></timer></st><st id="b"/></obj>
</scene>
