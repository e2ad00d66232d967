<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.10" name="coast" tilewidth="96" tileheight="96" tilecount="32" columns="8" tilerendersize="grid">
 <image source="res/coast.png" width="768" height="384"/>
 <tile id="0"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="1"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="2"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="3"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="4"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="5"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="6"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="7"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="8"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="9"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="10"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="11"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="12"><objectgroup><object id="1" x="0" y="0"><polygon points="0,96 96,0 96,96"/></object></objectgroup></tile>
 <tile id="13"><objectgroup><object id="1" x="0" y="0"><polygon points="0,96 96,48 96,96"/></object></objectgroup></tile>
 <tile id="14"><objectgroup><object id="1" x="0" y="0"><polygon points="0,48 96,0 96,96 0,96"/></object></objectgroup></tile>
 <tile id="15"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="16"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="17"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="18"><properties><property name="oneWay" type="bool" value="true"/></properties></tile>
 <tile id="19"><properties><property name="oneWay" type="bool" value="true"/></properties></tile>
 <tile id="26"><animation><frame tileid="26" duration="140"/><frame tileid="27" duration="140"/><frame tileid="28" duration="140"/><frame tileid="29" duration="140"/><frame tileid="30" duration="140"/><frame tileid="31" duration="140"/></animation></tile>
</tileset>
