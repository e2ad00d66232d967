<?xml version="1.0" encoding="UTF-8"?>
<!-- One tile for each action. -->
<scene title="Actions" w="1280" h="720" bg="#12122e">
  <res id="emblems" src="res/emblems.png" cols="9"/>
  <res id="keeper" src="res/keeper.png" cols="9"/>

  <kind id="tile" res="tile" w="166" h="136">
    <param id="label"/>
    <obj text="$label" size="14" y="41" color="#ffdc8f"/>
  </kind>
  <kind id="toy" y="-12" w="58" h="58">
    <param id="frame"/>
    <st id="shown"><draw res="emblems" c1="$frame"/></st>
  </kind>
  <kind id="spark" res="spark" w="20" h="20" color="#ffdc8f" blend="add">
    <run>
      <spawn><moveBy tm="800" x="{random(110) - 55}" y="{random(60) - 36}" ease="quadOut"/> <fadeOut tm="800" ease="quadIn"/></spawn>
      <removeSelf/>
    </run>
  </kind>

  <obj id="sea" res="sea" px="0" py="0" w="1360" h="765">
    <run><follow obj="tide" x1="0" y1="0" x2="1360" y2="765"/></run>
    <obj id="tide" x="640" y="380">
      <run><repeatForever><moveBy tm="8000" x="80" ease="sineInOut"/> <moveBy tm="8000" x="-80" ease="sineInOut"/></repeatForever></run>
    </obj>
  </obj>
  <obj text="Actions" size="34" align="left" x="34" y="44" color="#fff4de"/>
  <obj text="Each tile loops by repeatForever, and the sea behind drifts by follow." size="16" align="right" x="1246" y="48" color="#b9aed8"/>

  <obj kn="tile" x="104" y="140" label="moveBy">
    <obj kn="toy" frame="1" x="-30">
      <run><repeatForever>
        <moveBy tm="1000" x="60" ease="sineInOut"/>
        <moveBy tm="1000" x="-60" ease="sineInOut"/>
      </repeatForever></run>
    </obj>
  </obj>
  <obj kn="tile" x="257" y="140" label="moveTo">
    <obj kn="toy" frame="0" x="-34">
      <run><repeatForever>
        <moveTo tm="1000" x="34" y="-22" ease="backOut"/>
        <moveTo tm="1000" x="-34" y="-12" ease="backOut"/>
      </repeatForever></run>
    </obj>
  </obj>
  <obj kn="tile" x="410" y="140" label="jumpBy">
    <obj kn="toy" frame="5" x="-34" y="0">
      <run><repeatForever>
        <jumpBy tm="1000" x="68" height="26" jumps="2"/>
        <jumpBy tm="1000" x="-68" height="26" jumps="2"/>
      </repeatForever></run>
    </obj>
  </obj>
  <obj kn="tile" x="563" y="140" label="jumpTo">
    <obj kn="toy" frame="4" x="-34" y="0">
      <run><repeatForever><jumpTo tm="1000" x="34" height="30"/> <jumpTo tm="1000" x="-34" height="30"/></repeatForever></run>
    </obj>
  </obj>
  <obj kn="tile" x="716" y="140" label="bezierBy">
    <obj kn="toy" frame="1" x="-36">
      <run><repeatForever>
        <bezierBy tm="1000" x1="24" y1="-50" x2="48" y2="50" x="72" y="0"/>
        <bezierBy tm="1000" x1="-24" y1="-50" x2="-48" y2="50" x="-72" y="0"/>
      </repeatForever></run>
    </obj>
  </obj>
  <obj kn="tile" x="869" y="140" label="bezierTo">
    <obj kn="toy" frame="6" x="-36">
      <run><repeatForever>
        <bezierTo tm="1000" x1="-36" y1="-32" x2="36" y2="-32" x="36" y="-12"/>
        <bezierTo tm="1000" x1="36" y1="8" x2="-36" y2="8" x="-36" y="-12"/>
      </repeatForever></run>
    </obj>
  </obj>
  <obj kn="tile" x="1022" y="140" label="splineBy, splineTo">
    <obj kn="toy" frame="2" x="-36">
      <run><repeatForever>
        <splineBy tm="1000" points="18,-14 54,14 72,0"/>
        <splineTo tm="1000" points="0,-28 -36,-12"/>
      </repeatForever></run>
    </obj>
  </obj>
  <obj kn="tile" x="1175" y="140" label="along, chase">
    <obj id="prey" kn="toy" frame="3" sx="0.7" sy="0.7">
      <run><repeatForever><along points="-40,-28 40,-28 40,2 -40,2 -40,-28" v="0.11"/></repeatForever></run>
    </obj>
    <obj kn="toy" frame="2" sx="0.4" sy="0.4">
      <run><repeatForever><chase obj="prey" v="0.045"/></repeatForever></run>
    </obj>
  </obj>

  <obj kn="tile" x="104" y="263" label="rotateBy">
    <obj kn="toy" frame="8">
      <run><repeatForever><rotateBy tm="2000" angle="360"/></repeatForever></run>
    </obj>
  </obj>
  <obj kn="tile" x="257" y="263" label="rotateTo">
    <obj kn="toy" frame="0">
      <run><repeatForever>
        <rotateTo tm="1000" angle="25" ease="sineInOut"/>
        <rotateTo tm="1000" angle="-25" ease="sineInOut"/>
      </repeatForever></run>
    </obj>
  </obj>
  <obj kn="tile" x="410" y="263" label="scaleBy">
    <obj kn="toy" frame="2">
      <run><repeatForever>
        <scaleBy tm="1000" s="1.25" ease="elasticOut"/>
        <scaleBy tm="1000" s="0.8" ease="elasticOut"/>
      </repeatForever></run>
    </obj>
  </obj>
  <obj kn="tile" x="563" y="263" label="scaleTo">
    <obj kn="toy" frame="3">
      <run><repeatForever>
        <scaleTo tm="1000" s="0.4" ease="bounceOut"/>
        <scaleTo tm="1000" s="1.2" ease="bounceOut"/>
      </repeatForever></run>
    </obj>
  </obj>
  <obj kn="tile" x="716" y="263" label="skewBy">
    <obj kn="toy" frame="6" kx="-20">
      <run><repeatForever>
        <skewBy tm="1000" x="40" ease="sineInOut"/>
        <skewBy tm="1000" x="-40" ease="sineInOut"/>
      </repeatForever></run>
    </obj>
  </obj>
  <obj kn="tile" x="869" y="263" label="skewTo">
    <obj kn="toy" frame="4">
      <run><repeatForever>
        <skewTo tm="1000" y="25" ease="sineInOut"/>
        <skewTo tm="1000" y="-25" ease="sineInOut"/>
      </repeatForever></run>
    </obj>
  </obj>
  <obj kn="tile" x="1022" y="263" label="resizeBy">
    <obj kn="toy" frame="5">
      <run><repeatForever>
        <resizeBy tm="1000" w="44" ease="sineInOut"/>
        <resizeBy tm="1000" w="-44" ease="sineInOut"/>
      </repeatForever></run>
    </obj>
  </obj>
  <obj kn="tile" x="1175" y="263" label="resizeTo">
    <obj kn="toy" frame="6">
      <run><repeatForever>
        <resizeTo tm="1000" w="40" h="72" ease="sineInOut"/>
        <resizeTo tm="1000" w="68" h="42" ease="sineInOut"/>
      </repeatForever></run>
    </obj>
  </obj>

  <obj kn="tile" x="104" y="386" label="fadeOut, fadeIn">
    <obj kn="toy" frame="1">
      <run><repeatForever><fadeOut tm="1000"/> <fadeIn tm="1000"/></repeatForever></run>
    </obj>
  </obj>
  <obj kn="tile" x="257" y="386" label="fadeTo">
    <obj kn="toy" frame="8">
      <run><repeatForever><fadeTo tm="1000" al="0.3"/> <fadeTo tm="1000" al="1"/></repeatForever></run>
    </obj>
  </obj>
  <obj kn="tile" x="410" y="386" label="tintTo">
    <obj kn="toy" frame="2">
      <run><repeatForever><tintTo tm="1000" color="#ff5c82"/> <tintTo tm="1000" color="#93ffd0"/></repeatForever></run>
    </obj>
  </obj>
  <obj kn="tile" x="563" y="386" label="tintBy">
    <obj kn="toy" frame="3">
      <run><repeatForever><tintBy tm="1000" red="-0.7"/> <tintBy tm="1000" red="0.7"/></repeatForever></run>
    </obj>
  </obj>
  <obj kn="tile" x="716" y="386" label="blink">
    <obj kn="toy" frame="6">
      <run><repeatForever><delay tm="1200"/> <blink tm="800" times="2"/></repeatForever></run>
    </obj>
  </obj>
  <obj kn="tile" x="869" y="386" label="animate">
    <obj kn="toy" frame="0" w="54" h="72">
      <run><repeatForever><animate tm="500" res="keeper" c1="0" c2="7"/></repeatForever></run>
    </obj>
  </obj>
  <obj kn="tile" x="1022" y="386" label="shake">
    <obj kn="toy" frame="5">
      <run><repeatForever><shake tm="1200" x="10" y="4"/> <delay tm="800"/></repeatForever></run>
    </obj>
  </obj>
  <obj kn="tile" x="1175" y="386" label="place">
    <obj kn="toy" frame="3">
      <run><repeatForever><place x="-32"/> <delay tm="1000"/> <place x="32"/> <delay tm="1000"/></repeatForever></run>
    </obj>
  </obj>

  <obj kn="tile" x="104" y="509" label="show, hide">
    <obj kn="toy" frame="4">
      <run><repeatForever><show/> <delay tm="1500"/> <hide/> <delay tm="500"/></repeatForever></run>
    </obj>
  </obj>
  <obj kn="tile" x="257" y="509" label="toggleVisibility">
    <obj kn="toy" frame="8">
      <run><repeatForever><delay tm="1000"/> <toggleVisibility/></repeatForever></run>
    </obj>
  </obj>
  <obj kn="tile" x="410" y="509" label="flipX">
    <obj kn="toy" frame="1">
      <run><repeatForever><flipX on="1"/> <delay tm="1000"/> <flipX on="0"/> <delay tm="1000"/></repeatForever></run>
    </obj>
  </obj>
  <obj kn="tile" x="563" y="509" label="flipY">
    <obj kn="toy" frame="4">
      <run><repeatForever><flipY on="0"/> <delay tm="1000"/> <flipY on="1"/> <delay tm="1000"/></repeatForever></run>
    </obj>
  </obj>
  <obj kn="tile" x="716" y="509" label="create, removeSelf">
    <obj kn="toy" frame="3">
      <run><repeatForever><create kn="spark" parent="self"/> <delay tm="125"/></repeatForever></run>
    </obj>
  </obj>
  <obj kn="tile" x="869" y="509" label="emit, waitFor">
    <obj kn="toy" frame="5">
      <run><repeatForever><delay tm="1000"/> <emit name="tickle"/></repeatForever></run>
      <run><repeatForever><waitFor name="tickle"/> <jumpBy tm="400" height="18"/></repeatForever></run>
    </obj>
  </obj>
  <obj kn="tile" x="1022" y="509" label="set, when">
    <obj kn="toy" frame="2">
      <run><repeatForever>
        <delay tm="700"/> <set var="count" add="1"/>
        <when test="count % 3 == 0"><jumpBy tm="300" height="14"/> <else><delay tm="300"/></else></when>
      </repeatForever></run>
      <var id="count"/> <obj text="{count % 100}" size="15" y="2" color="#1f1c42"/>
    </obj>
  </obj>
  <obj kn="tile" x="1175" y="509" label="delay, finish">
    <obj kn="toy" frame="0" x="-30">
      <st id="strolling">
        <init x="-30"><run tag="stroll"><delay tm="500"/> <moveBy tm="4000" x="60"/></run></init>
        <timer tm="1500"><finish tag="stroll"/></timer>
        <timer tm="2000" go="strolling"/>
      </st>
    </obj>
  </obj>

  <obj kn="tile" x="104" y="632" label="sequence">
    <obj kn="toy" frame="8" x="-30">
      <run><repeatForever>
        <sequence><moveBy tm="600" x="60"/> <rotateBy tm="800" angle="180"/> <moveBy tm="600" x="-60"/></sequence>
      </repeatForever></run>
    </obj>
  </obj>
  <obj kn="tile" x="257" y="632" label="spawn">
    <obj kn="toy" frame="8" x="-30">
      <run><repeatForever>
        <spawn ease="sineInOut"><moveBy tm="1000" x="60"/> <rotateBy tm="1000" angle="180"/></spawn>
        <spawn ease="sineInOut"><moveBy tm="1000" x="-60"/> <rotateBy tm="1000" angle="-180"/></spawn>
      </repeatForever></run>
    </obj>
  </obj>
  <obj kn="tile" x="410" y="632" label="stagger">
    <obj kn="toy" frame="2">
      <run><repeatForever>
        <stagger gap="400">
          <rotateBy tm="1200" angle="360"/> <scaleTo tm="400" s="0.5"/> <scaleTo tm="400" s="1"/>
        </stagger>
        <delay tm="800"/>
      </repeatForever></run>
    </obj>
  </obj>
  <obj kn="tile" x="563" y="632" label="repeat">
    <obj kn="toy" frame="5" x="-36">
      <run><repeatForever>
        <repeat times="3"><jumpBy tm="400" x="24" height="14"/></repeat>
        <moveBy tm="800" x="-72" ease="sineInOut"/>
      </repeatForever></run>
    </obj>
  </obj>
  <obj kn="tile" x="716" y="632" label="targeted">
    <obj kn="toy" frame="3" x="-28">
      <run><repeatForever><targeted obj="pearl"><jumpBy tm="1000" height="24"/></targeted></repeatForever></run>
      <obj id="pearl" kn="toy" frame="2" x="58" y="12" sx="0.6" sy="0.6"/>
    </obj>
  </obj>
  <obj kn="tile" x="869" y="632" label="speed">
    <obj kn="toy" frame="8">
      <run><repeatForever>
        <speed factor="3"><rotateBy tm="1500" angle="360"/></speed>
        <rotateBy tm="1500" angle="360"/>
      </repeatForever></run>
    </obj>
  </obj>
  <obj kn="tile" x="1022" y="632" label="reverse">
    <obj kn="toy" frame="1" x="-32">
      <run><repeatForever>
        <moveBy tm="1000" x="64" ease="bounceOut"/>
        <reverse><moveBy tm="1000" x="64" ease="bounceOut"/></reverse>
      </repeatForever></run>
    </obj>
  </obj>
  <obj kn="tile" x="1175" y="632" label="reverseTime">
    <obj kn="toy" frame="6">
      <run><repeatForever><reverseTime><scaleTo tm="2000" s="0.2" ease="elasticIn"/></reverseTime></repeatForever></run>
    </obj>
  </obj>
</scene>
