<?xml version="1.0" encoding="UTF-8"?>
<scene title="Last Light" w="1280" h="720" bg="#12122e">
  <include src="common.xml"/>
  <include src="hud.xml" shared="1"/>

  <obj kn="backdrop" res="kitchen">
    <run>
      <delay tm="500"/>
      <set obj="speech" text="Hoo! The storm has jammed us in, and the lamp is out. Light it, and the keeper can sail home and free us. Poke me for a hint."/>
      <emit name="speak"/>
    </run>
  </obj>
  <obj kn="fire" x="215" y="468"/>
  <obj kn="remark" x="215" y="450" w="160" h="170" says="Warm, but you can't carry a stove up a lighthouse."/>
  <obj kn="remark" x="420" y="210" w="170" h="170" says="He is out there somewhere, with no light to steer by."/>
  <obj kn="remark" x="700" y="390" w="96" h="66" says="Stone cold. He should have been back hours ago."/>
  <obj kn="remark" x="745" y="220" w="170" h="70" says="Pickled herring, pickled kelp, pickled pickles."/>

  <obj id="lost-key" kn="find" frame="0" item="key" x="524" y="408" sx="0.7" sy="0.7" rot="35"
       says="A key! Drag it onto whatever it fits."/>
  <obj id="geranium" res="geranium" x="524" y="347" w="120" h="150">
    <st id="there"><click go="aside"/></st>
    <st id="aside">
      <init><play res="swish"/> <run><jumpBy tm="400" x="84" height="22"/></run></init>
    </st>
  </obj>

  <obj id="lost-matches" kn="find" frame="1" item="matches" x="900" y="380" sx="0.7" sy="0.7" visible="0"
       says="Matches, and dry ones at that."/>
  <obj id="coat" res="coat" x="900" y="214" py="0.05" w="120" h="220" hit="pixel">
    <st id="full"><click go="empty"/></st>
    <st id="empty">
      <init>
        <play res="swish"/>
        <run><rotateTo tm="140" angle="10"/> <rotateTo tm="1500" angle="0" ease="elasticOut"/></run>
        <run><targeted obj="lost-matches"><show/> <moveTo tm="800" y="560" ease="bounceOut"/></targeted></run>
      </init>
    </st>
  </obj>

  <obj id="door" res="door" x="1190" y="540" px="1" py="1" w="180" h="306">
    <st id="locked">
      <click>
        <run><targeted obj="padlock"><shake tm="400" x="5" y="1"/></targeted></run>
        <set obj="speech" text="The stairs are behind that door, and it is padlocked."/> <emit name="speak"/>
      </click>
    </st>
    <st id="open">
      <init><play res="creak"/> <run><scaleTo tm="800" x="0.14" ease="sineInOut"/> <targeted obj="stairs"><show/></targeted></run></init>
    </st>
  </obj>
  <obj id="padlock" res="padlock" x="1037" y="444" w="64" h="80">
    <st id="shut">
      <click>
        <run><shake tm="400" x="5" y="1"/></run>
        <set obj="speech" text="Locked. He never takes the key to sea, though."/> <emit name="speak"/>
      </click>
    </st>
    <st id="open">
      <init>
        <play res="chime"/>
        <run><moveTo tm="500" y="540" ease="bounceOut"/> <set obj="door" st="open"/> <fadeOut tm="400"/> <removeSelf/></run>
      </init>
    </st>
  </obj>
  <obj id="stairs" x="1090" y="390" w="160" h="300" visible="0">
    <click><play res="swish"/> <goto scene="study.xml"/></click>
    <obj kn="way" to="study.xml" y="0"/>
  </obj>
</scene>
