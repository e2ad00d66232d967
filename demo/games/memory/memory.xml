<?xml version="1.0" encoding="UTF-8"?>
<scene id="kineo-memory" title="Memory" w="1280" h="720" bg="#12122e">
  <res id="cards" src="res/cards.png" cols="10"/>
  <res id="plate" src="res/plate.png" cols="3"/>
  <res id="swish" src="res/swish.ogg"/>
  <res id="chime" src="res/chime.ogg"/>
  <res id="fanfare" src="res/fanfare.ogg"/>

  <var id="order"/>
  <var id="dealt"/>
  <var id="open"/> <!-- how many cards are being looked at, and their faces -->
  <var id="first"/>
  <var id="second"/>
  <var id="pairs"/>
  <var id="moves"/>
  <var id="seconds"/>

  <kind id="spark" res="spark" w="34" h="34" color="#ffdc8f" blend="add">
    <run>
      <spawn ease="cubicOut">
        <moveBy tm="900" x="{random(360) - 180}" y="{random(360) - 180}"/>
        <rotateBy tm="900" angle="{random(360)}"/>
      </spawn>
      <removeSelf/>
    </run>
    <run><scaleTo tm="900" s="0" ease="quadIn"/></run>
  </kind>

  <kind id="card" res="cards" x="640" y="840" w="150" h="186" hit="pixel">
    <param id="place" value="0"/>
    <var id="face" value="{shuffle($place, 18, order) % 9 + 1}"/>
    <st id="dealing">
      <init rot="{random(90) - 45}"/>
      <timer tm="500" go="down">
        <move tx="{240 + $place % 6 * 160}" ty="{204 + floor($place / 6) * 190}" ease="cubicOut"/>
        <rotate tr="0" ease="cubicOut"/>
      </timer>
    </st>
    <st id="down">
      <init><run><scaleTo tm="110" s="1" ease="sineOut"/></run></init>
      <enter><run><scaleTo tm="110" s="1.05"/></run></enter>
      <leave><run><scaleTo tm="110" s="1"/></run></leave>
      <click go="rising">
        <if test="open lt 2"/>
        <set var="first" value="{second}"/> <set var="second" value="{face}"/> <set var="open" add="1"/>
        <play res="swish"/>
      </click>
    </st>
    <st id="rising">
      <timer go="up"><motion><scaleTo tm="110" x="0" y="1.1" ease="sineIn"/></motion></timer>
    </st>
    <st id="up">
      <init><run><scaleTo tm="110" s="1" ease="sineOut"/></run></init>
      <draw c1="{face}"/>
      <on name="match" go="matched"/>
      <on name="miss" go="falling"/>
    </st>
    <st id="falling">
      <draw c1="{face}"/>
      <timer go="down"><motion><scaleTo tm="110" x="0" y="1.1" ease="sineIn"/></motion></timer>
    </st>
    <st id="matched">
      <init>
        <run><repeat times="18"><create kn="spark" x="{@self.x}" y="{@self.y}"/></repeat></run>
        <run><scaleTo tm="120" s="1.15"/> <scaleTo tm="500" s="0.9" ease="backOut"/> <tintTo tm="400" color="#b8c4ff"/></run>
      </init>
      <draw c1="{face}"/>
    </st>
    <on name="again"><run><fadeOut tm="200"/> <removeSelf/></run></on>
  </kind>

  <obj res="sea" x="640" y="360" w="1280" h="720"/>
  <obj text="Memory" size="40" align="left" x="174" y="66" color="#fff4de"/>
  <obj id="score" text="{moves} {moves == 1 ? 'move' : 'moves'}" size="26" align="right" x="980" y="70" color="#ffdc8f"/>
  <obj id="clock" text="{floor(seconds / 60)}:{pad(seconds % 60, 2)}" size="26" align="right" x="1106" y="70" color="#93e2d0">
    <st id="waiting"><timer go="running"><if test="open gt 0"/></timer></st>
    <st id="running">
      <timer tm="1000" go="running"><if test="pairs lt 9"/> <set var="seconds" add="1"/></timer>
    </st>
    <on name="again" go="waiting"><set var="seconds" value="0"/></on>
  </obj>

  <obj id="dealer">
    <on name="again" go="dealing"/>
    <st id="dealing">
      <init>
        <set var="order" value="{random(1000000)}"/>
        <set var="dealt" value="0"/> <set var="pairs" value="0"/> <set var="moves" value="0"/>
      </init>
      <timer go="watching">
        <motion><repeat times="18"><create kn="card" place="{dealt}"/> <set var="dealt" add="1"/> <delay tm="25"/></repeat></motion>
      </timer>
    </st>
    <st id="watching">
      <init><set var="open" value="0"/></init>
      <timer go="judging"><if test="open == 2"/> <set var="moves" add="1"/></timer>
    </st>
    <st id="judging">
      <timer tm="350" go="watching">
        <if test="first == second"/>
        <emit name="match"/> <play res="chime"/> <set var="pairs" add="1"/>
      </timer>
      <timer tm="900" go="watching"><emit name="miss"/></timer>
    </st>
  </obj>

  <obj id="win" res="panel" x="640" y="394" z="1" w="500" h="300" focus="1">
    <on name="again" go="hidden"/>
    <st id="hidden"><init visible="0"/> <timer go="shown"><if test="pairs == 9"/></timer></st>
    <st id="shown">
      <init visible="1" sx="0" sy="0">
        <run><delay tm="600"/> <play res="fanfare"/> <scaleTo tm="450" s="1" ease="backOut"/></run>
        <run><repeatForever><create kn="spark" x="{random(1280)}" y="{random(720)}"/> <delay tm="40"/></repeatForever></run>
      </init>
    </st>
    <obj text="All found!" size="52" y="-70" color="#fff4de"/>
    <obj text="{moves} moves in {floor(seconds / 60)}:{pad(seconds % 60, 2)}" y="-8" color="#ffdc8f"/>
    <obj id="again" kn="button" res="plate" hoverFrame="1" y="72" w="260" h="72" text="Play again" size="22">
      <click><emit name="again"/></click>
    </obj>
  </obj>
</scene>
