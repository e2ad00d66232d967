<?xml version="1.0" encoding="UTF-8"?>
<!-- Drawn over a level, which stands still beneath it. -->
<scene title="Lamplighter" w="1280" h="720">
  <include src="common.xml"/>

  <kind id="menu-controls" w="600" h="auto" layout="column" gap="2">
    <obj kn="rebind-row" control="steer" way="less" label="Run left"/>
    <obj kn="rebind-row" control="steer" label="Run right"/>
    <obj kn="rebind-row" control="jump" label="Jump"/>
    <obj kn="menu-row">
      <obj id="reset" kn="menu-button" x="148" w="296" h="42" size="19" text="Reset controls"> <click><resetControls/></click> </obj>
    </obj>
  </kind>

  <obj id="menu" kn="pause-menu" title="platformer.xml" leave="Start again"/>
</scene>
