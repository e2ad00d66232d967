<!-- Every module of the kit in one scene, each under another. -->
<scene id="together" w="640" h="480" focus="1">
  <res id="level" src="level.tmx"/>
  <res id="dot" color="#ffffff" w="6" h="6"/>
  <control id="steer" less="a" more="d"/>
  <var id="hits"/>
  <var id="picked"/>
  <kind id="row" kn="button" w="120" h="40" text="$n">
    <param id="n" value="0"/>
    <click> <set var="picked" value="$n"/> </click>
  </kind>
  <kind id="pebble" res="dot" tags="pebble">
    <body gravity="0.001" bounce="0.5" vx="{random(10) / 100 - 0.05}"/>
    <run> <delay tm="1500"/> <removeSelf/> </run>
  </kind>

  <obj id="world">
    <run> <follow obj="ball" lag="200"/> </run>
    <key name="s"> <set obj="world" timeScale="0.5"/> </key>
    <key name="f"> <set obj="world" timeScale="3"/> </key>
    <key name="z"> <set obj="world" timeScale="0"/> </key>
    <key name="n"> <set obj="world" timeScale="1"/> </key>
    <key name="c"> <create kn="pebble" parent="world" x="64" y="0"/> </key>
    <key name="t"> <setTile obj="map/ground" x="88" y="24" tile="{1 - tile('map/ground', 88, 24)}"/> </key>
    <obj id="map" res="level"/>
    <obj id="ball" res="dot" x="40" y="-100" py="1">
      <body gravity="0.001" vx="{0.05 * control('steer')}"/>
      <particles res="dot" rate="20" life="500" speed="0.1" trail="1"/>
      <key name="w"> <if test="@ball.onFloor"/> <set obj="ball" vy="-0.15"/> </key>
      <touch tag="coin"> <set var="hits" add="1"/> <particles res="dot" count="5" life="300"/> </touch>
      <touch tag="pebble"> <emit name="bump"/> </touch>
    </obj>
    <obj id="lift" res="dot" x="104" y="30" w="12" h="2">
      <solid/>
      <run> <repeatForever> <moveBy tm="800" y="-14" ease="sineInOut"/> <moveBy tm="800" y="14"/> </repeatForever> </run>
    </obj>
    <obj id="coin" res="dot" x="40" y="20" tags="coin"/>
    <obj id="floor"> <area points="-200,60 200,60 200,200 -200,200"> <hole points="-20,80 20,80 20,160 -20,160"/> </area> </obj>
    <obj id="hero" x="-100" y="120" w="20" h="40" py="1" tags="coin">
      <walker area="floor" v="0.1"/>
      <st id="standing"/>
      <st id="walking"/>
      <st id="talking"/>
      <key name="k"> <finish tag="errand"/> </key>
      <key name="e">
        <run tag="errand">
          <walk x="100" y="120"/>
          <particles res="dot" rate="30" life="200" tm="400"/>
          <say text="You hit {hits} times."/>
          <walk x="-100" y="100"/>
          <emit name="back"/>
        </run>
      </key>
      <key name="q">
        <run>
          <say text="You hit {hits} times."/>
          <choose again="1">
            <option text="Again." once="1"> <say text="Very well."/> </option>
            <option text="Enough." last="1"/>
          </choose>
          <emit name="done"/>
        </run>
      </key>
    </obj>
  </obj>

  <obj id="list" x="560" y="100" w="140" h="130" layout="column" gap="4" scroll="y">
    <obj id="row1" kn="row" n="1"/> <obj id="row2" kn="row" n="2"/> <obj id="row3" kn="row" n="3"/>
    <obj id="row4" kn="row" n="4"/> <obj id="row5" kn="row" n="5"/> <obj id="row6" kn="row" n="6"/>
    <key name="h"> <set obj="row2" visible="{not @row2.visible}"/> </key>
  </obj>
  <obj>
    <key name="p"> <goto scene="pause.xml" over="1"/> </key>
    <key name="l"> <language next="1"/> </key>
  </obj>
</scene>
