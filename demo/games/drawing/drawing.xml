<?xml version="1.0" encoding="UTF-8"?>
<!-- Six ways of drawing, each in a window of 360 x 224 whose origin is its middle. -->
<scene title="Drawing" w="1280" h="720" bg="#12122e">
  <res id="panel" src="res/panel.png" slice="32"/>
  <res id="plaque" src="res/plaque.png" slice="20"/>
  <res id="keeper" src="res/keeper.png" cols="9"/>
  <res id="lantern" src="res/lantern.png" cols="2"/>
  <res id="yard" color="#312c63" w="360" h="224"/>
  <res id="ripple" src="ripple.frag"/>
  <res id="dissolve" src="dissolve.frag"/>

  <kind id="card" res="panel" w="408" h="316">
    <param id="title"/>
    <param id="about"/>
    <obj text="$title" x="-178" y="112" size="19" align="left" color="#fff4de"/>
    <obj text="$about" x="178" y="113" size="14" align="right" color="#b9aed8"/>
  </kind>
  <kind id="window" y="-22" w="360" h="224" clip="1"/>

  <kind id="lamp" w="48" h="114" py="0.96">
    <st id="lit"> <draw res="lantern" c1="1"/> </st>
  </kind>
  <kind id="walker" w="72" h="96" py="0.96">
    <param id="way"/>
    <st id="walking"> <draw res="keeper" c1="1" c2="8" fps="10"/> </st>
    <run>
      <repeatForever>
        <set obj="self" flipX="{$way lt 0}"/> <bezierBy tm="3200" x1="0" y1="{70 * $way}" x2="{260 * $way}" y2="{70 * $way}" x="{260 * $way}" y="0"/>
        <set obj="self" flipX="{$way gt 0}"/> <bezierBy tm="3200" x1="0" y1="{-70 * $way}" x2="{-260 * $way}" y2="{-70 * $way}" x="{-260 * $way}" y="0"/>
      </repeatForever>
    </run>
  </kind>

  <kind id="light" res="disc" w="78" h="78" y="-56" color="#f4836b">
    <run> <repeatForever> <moveBy tm="1800" y="70" ease="sineInOut"/> <moveBy tm="1800" y="-70" ease="sineInOut"/> </repeatForever> </run>
  </kind>

  <kind id="ridge" tile="1" px="0" py="0" x="-400" w="40000" h="480" sx="0.3" sy="0.3"/>

  <obj res="sea" x="640" y="360" w="1280" h="720"/>
  <obj text="Drawing" x="52" y="44" size="38" align="left" color="#fff4de"/>
  <obj text="All of this page is drawing.xml and two shaders" x="1228" y="50" size="17" align="right" color="#ffdc8f"/>

  <obj kn="card" x="236" y="232" title="Slices and tiles" about='slice="20", tile="1"'>
    <obj kn="window">
      <obj res="waves" tile="1" x="-228" px="0" w="456" h="240">
        <run> <repeatForever> <moveBy tm="4000" x="48"/> <place x="-228"/> </repeatForever> </run>
      </obj>
      <obj res="plaque" w="170" h="70">
        <run> <repeatForever> <resizeTo tm="1600" w="310" h="170" ease="backInOut"/> <resizeTo tm="1600" w="170" h="70" ease="backInOut"/> </repeatForever> </run>
        <obj text="Any size" size="24" color="#52303f"/>
      </obj>
    </obj>
  </obj>

  <obj kn="card" x="640" y="232" title="Order by height" about='sort="y"'>
    <obj kn="window" res="yard" sort="y">
      <obj kn="walker" x="-130" y="46" way="1"/>
      <obj kn="walker" x="130" y="46" way="-1"/>
      <obj kn="lamp" x="-70" y="40"/>
      <obj kn="lamp" x="0" y="52"/>
      <obj kn="lamp" x="70" y="40"/>
    </obj>
  </obj>

  <obj kn="card" x="1044" y="232" title="Clipping" about='clip="1", turned or not'>
    <obj kn="window" res="dusk" color="#4a4470">
      <obj w="210" h="130" clip="1">
        <run> <repeatForever> <rotateBy tm="14000" angle="360"/> </repeatForever> </run>
        <obj res="dusk" w="360" h="224">
          <run> <repeatForever> <rotateBy tm="14000" angle="-360"/> </repeatForever> </run>
        </obj>
      </obj>
    </obj>
  </obj>

  <obj kn="card" x="236" y="548" title="Blending" about='blend="multiply"'>
    <obj kn="window" res="dusk">
      <obj kn="light" x="-129"/> <obj text="normal" x="-129" y="96" size="15" color="#fff4de"/>
      <obj kn="light" x="-43" blend="add"/> <obj text="add" x="-43" y="96" size="15" color="#fff4de"/>
      <obj kn="light" x="43" blend="multiply"/> <obj text="multiply" x="43" y="96" size="15" color="#fff4de"/>
      <obj kn="light" x="129" blend="screen"/> <obj text="screen" x="129" y="96" size="15" color="#fff4de"/>
    </obj>
  </obj>

  <obj kn="card" x="640" y="548" title="Shaders" about='shader="ripple", group="1"'>
    <obj kn="window" shader="ripple" group="1">
      <var id="shore" value="0.6"/>
      <obj res="dusk" w="360" h="224" y="-10"/>
      <obj res="boat" x="-96" y="-6" w="70" h="70">
        <run> <repeatForever> <moveBy tm="5000" x="70" ease="sineInOut"/> <moveBy tm="5000" x="-70" ease="sineInOut"/> </repeatForever> </run>
      </obj>
      <obj res="keeper" x="40" y="-30" w="84" h="112" shader="dissolve">
        <var id="ember" values="1 0.7 0.3"/>
      </obj>
    </obj>
  </obj>

  <obj kn="card" x="1044" y="548" title="Parallax" about='parallax="0.5"'>
    <obj kn="window">
      <obj>
        <run> <repeatForever> <moveBy tm="30000" x="-3216"/> <place x="0"/> </repeatForever> </run>
        <obj res="dusk" w="720" h="448" x="170" y="40" parallax="0"/>
        <obj kn="ridge" res="far" y="-20" parallax="0.25"/>
        <obj kn="ridge" res="middle" y="10" parallax="0.5"/>
        <obj kn="ridge" res="near" y="45"/>
      </obj>
      <obj res="ship" x="-60" y="-56" w="78" h="48">
        <run> <repeatForever> <moveBy tm="1500" y="16" ease="sineInOut"/> <moveBy tm="1500" y="-16" ease="sineInOut"/> </repeatForever> </run>
      </obj>
    </obj>
  </obj>
</scene>
