<?xml version="1.0" encoding="UTF-8"?>
<!-- What goes with the player from room to room: the owl, the inventory, the music and the clock. -->
<scene>
  <!-- A hot spot that the owl has something to say about. -->
  <kind id="remark">
    <param id="says"/>
    <click><set obj="speech" text="$says"/> <emit name="speak"/></click>
  </kind>

  <!-- Something to find. A click moves it to the inventory. -->
  <kind id="find" w="80" h="80">
    <param id="frame"/>
    <param id="item"/>
    <param id="says"/>
    <st id="lying">
      <draw res="items" c1="$frame"/>
      <click go="taken">
        <play res="chime"/> <set obj="$item" st="held"/>
        <set obj="speech" text="$says"/> <emit name="speak"/>
      </click>
    </st>
    <st id="taken">
      <init><run><spawn><moveBy tm="300" y="-40"/> <fadeOut tm="300"/></spawn> <removeSelf/></run></init>
      <draw res="items" c1="$frame"/>
    </st>
  </kind>

  <kind id="way" kn="button" res="knobs" y="330" w="64" h="64">
    <param id="to"/>
    <click><play res="swish"/> <goto scene="$to"/></click>
  </kind>

  <kind id="pocket" res="pocket" y="660" z="10" w="104" h="104"/>

  <kind id="item" y="660" z="11" w="76" h="76">
    <param id="frame"/>
    <st id="absent"><init visible="0"/></st>
    <st id="held">
      <init visible="1" sx="0" sy="0"><run><scaleTo tm="700" s="1" ease="elasticOut"/></run></init>
      <draw res="items" c1="$frame"/>
    </st>
    <st id="used"><init visible="0"/></st>
    <drag/>
    <drop back="1"><play res="swish"/></drop>
  </kind>

  <obj id="bubble" res="bubble" x="530" y="660" z="10" w="740" h="104" al="0">
    <st id="quiet"><init><run><fadeOut tm="400"/></run></init></st>
    <st id="shown">
      <init><run><fadeIn tm="150"/></run></init>
      <timer tm="8000" go="quiet"/>
    </st>
    <on name="speak" go="shown"/>
    <obj id="speech" w="670" h="70" text="Hoo!" size="20" align="left" wrap="670" color="#fff4de"/>
  </obj>

  <obj id="owl" res="owl" x="88" y="630" z="10" w="160" h="160" hit="pixel">
    <st id="idle"><timer tm="{2000 + random(2500)}" go="blinking"/></st>
    <st id="blinking"><draw c1="1"/> <timer tm="140" go="idle"/></st>
    <st id="talking">
      <init><play res="hoot"/></init>
      <draw c1="2" c2="4" fps="9"/>
      <timer tm="1800" go="idle"/>
    </st>
    <on name="speak" go="talking"/>
    <!-- Hints: the first that holds is given. -->
    <click>
      <if obj="key" st="absent"/>
      <set obj="speech" text="The keeper hides his key where everyone does. Under the geranium."/> <emit name="speak"/>
    </click>
    <click>
      <if obj="key" st="held"/>
      <set obj="speech" text="Drag the key out of your pocket and onto the padlock."/> <emit name="speak"/>
    </click>
    <click>
      <if obj="lens" st="absent"/>
      <set obj="speech" text="The chest in the study wants three numbers. Count what is in the painting."/> <emit name="speak"/>
    </click>
    <click>
      <if obj="matches" st="absent"/>
      <set obj="speech" text="We need a flame. Something rattled in that coat in the kitchen."/> <emit name="speak"/>
    </click>
    <click><set obj="speech" text="Up the ladder! First the lens, then a match."/> <emit name="speak"/></click>
  </obj>

  <obj kn="pocket" x="1030"/>
  <obj kn="pocket" x="1122"/>
  <obj kn="pocket" x="1214"/>
  <obj id="key" kn="item" frame="0" x="1030">
    <drop obj="padlock" go="used"><set obj="padlock" st="open"/></drop>
  </obj>
  <obj id="matches" kn="item" frame="1" x="1122">
    <drop obj="lamp" go="used"><if obj="lamp" st="ready"/> <set obj="lamp" st="lit"/></drop>
    <drop obj="lamp" back="1">
      <set obj="speech" text="Not yet. Without its lens, nobody would see the flame."/> <emit name="speak"/>
    </drop>
  </obj>
  <obj id="lens" kn="item" frame="2" x="1214">
    <drop obj="lamp" go="used"><set obj="lamp" st="ready"/></drop>
  </obj>

  <obj id="pause" kn="button" res="knobs" frame="1" hoverFrame="1" pressedFrame="1" x="46" y="46" z="10" w="64" h="64">
    <click><goto scene="pause.xml" over="1" reset="1"/></click>
    <key name="p"><goto scene="pause.xml" over="1" reset="1"/></key>
    <pauseKey><goto scene="pause.xml" over="1" reset="1"/></pauseKey>
  </obj>

  <obj id="logbook">
    <on name="save-done">
      <set obj="speech" text="It is all in the logbook. We can always pick up from here."/> <emit name="speak"/>
    </on>
    <on name="save-failed">
      <set obj="speech" text="Oh dear: the game could not be saved. Is the disk full?"/> <emit name="speak"/>
    </on>
  </obj>

  <obj id="clock">
    <run>
      <music res="waltz" fade="1500"/>
      <repeatForever><delay tm="1000"/> <set var="seconds" add="1"/></repeatForever>
    </run>
  </obj>
</scene>
