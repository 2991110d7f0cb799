import { expect, test } from "vitest";
import { ENGLISH } from "@/lib/core/languages/speech";
import { findLanguage } from "@/lib/platform/languages/languages";
import { speaking } from "@/lib/platform/languages/speaking";
import { findAddress, readAnswer, readField } from "./address";

const inLanguage = <T>(code: string, read: () => T): T => speaking({ language: findLanguage(code) ?? ENGLISH }, read);

const FIELDS = ["line1", "line2", "city", "region", "postalCode", "country", "name", "email", "phone"];
const fieldsOf = (row: string) =>
  Object.fromEntries(row.split("|").flatMap((value, at) => (value ? [[FIELDS[at], value]] : [])));

test.each([
  ["es", "mándalo a Calle Mayor 5, 2ºB, 28013 Madrid", "Calle Mayor 5|2ºB|Madrid||28013"],
  ["es", "envíalo a C/ de la Paz 12, 3º izq, 18001 Granada por favor", "C/ de la Paz 12|3º izq|Granada||18001"],
  ["es", "mi dirección es avenida del puerto 40 en Gijón", "avenida del puerto 40||Gijón"],
  ["es", "Plaza de España s/n, 50001 Zaragoza, España", "Plaza de España s/n||Zaragoza||50001|ES"],
  [
    "es",
    "Calle 5 de Mayo 20, Col. Centro, C.P. 06000, Ciudad de México",
    "Calle 5 de Mayo 20|Col. Centro|Ciudad de México||06000",
  ],
  ["es", "Carrera 7 # 71-21, apto 301, Bogotá, Colombia", "Carrera 7 # 71-21|apto 301|Bogotá|||CO"],
  ["es", "a Lindenstraße 12, 10969 Berlín, Alemania", "Lindenstraße 12||Berlín||10969|DE"],
  [
    "es",
    "envíalo a Ana de la Torre, Calle Sol 3, 41001 Sevilla, 612 345 678",
    "Calle Sol 3||Sevilla||41001||Ana de la Torre||612 345 678",
  ],
  [
    "es",
    "me llamo Luis Mora y vivo en la calle Sol 3, mi correo es l@example.com",
    "calle Sol 3||||||Luis Mora|l@example.com",
  ],
  [
    "pt",
    "entrega na Rua Augusta, 1500, apto 12, São Paulo - SP, 01304-001",
    "Rua Augusta, 1500|apto 12|São Paulo|SP|01304-001|BR",
  ],
  [
    "pt",
    "manda pra Rua 25 de Março, nº 100, Centro, São Paulo, CEP 01021-000",
    "Rua 25 de Março, nº 100|Centro|São Paulo||01021-000|BR",
  ],
  ["pt", "a morada é Largo do Rato 4, 2º Esq, 1250-186 Lisboa, obrigada", "Largo do Rato 4|2º Esq|Lisboa||1250-186|PT"],
  ["pt", "moro na rua das flores 12 em Curitiba", "rua das flores 12||Curitiba"],
  [
    "pt",
    "envia para Ana dos Santos, Av. Sete 90, Rio de Janeiro - RJ, 20040-020, (21) 98888-7777",
    "Av. Sete 90||Rio de Janeiro|RJ|20040-020|BR|Ana dos Santos||(21) 98888-7777",
  ],
  ["pt", "meu nome é Caio Dias e o endereço é R. Bahia 7, Belém", "R. Bahia 7||Belém||||Caio Dias"],
  ["de", "Lieferung bitte an Hauptstr. 5, 10115 Berlin", "Hauptstr. 5||Berlin||10115"],
  [
    "de",
    "ich wohne in der Berliner Straße 12a in 60311 Frankfurt am Main",
    "Berliner Straße 12a||Frankfurt am Main||60311",
  ],
  ["de", "Am Markt 5, 2. OG links, 1010 Wien, Österreich", "Am Markt 5|2. OG links|Wien||1010|AT"],
  ["de", "schick es an die alte landstrasse 3, 8001 zürich, schweiz danke", "alte landstrasse 3||zürich||8001|CH"],
  [
    "de",
    "bitte an Eva Klein, Amselweg 7, 53113 Bonn, Tel. 0228/123456",
    "Amselweg 7||Bonn||53113||Eva Klein||0228/123456",
  ],
  ["de", "Ich heiße Jan Roth und meine Adresse ist Karl-Marx-Allee 9, Berlin", "Karl-Marx-Allee 9||Berlin||||Jan Roth"],
  ["de", "12 Mill Road, Leeds LS6 1AB, Großbritannien", "12 Mill Road||Leeds||LS6 1AB|GB"],
  ["fr", "livrez au 12 rue des Lilas 75011 Paris", "12 rue des Lilas||Paris||75011"],
  ["fr", "j'habite au 3 bis avenue de l'Opéra à Lyon merci", "3 bis avenue de l'Opéra||Lyon"],
  [
    "fr",
    "8 place du Marché, Bât. B, 2e étage, 13100 Aix-en-Provence",
    "8 place du Marché|Bât. B, 2e étage|Aix-en-Provence||13100",
  ],
  ["fr", "Rue Haute 20, 1000 Bruxelles, Belgique", "Rue Haute 20||Bruxelles||1000|BE"],
  [
    "fr",
    "envoyez-le à Léa Martin, 5 bd Carnot, 72000 Le Mans, 06 12 34 56 78",
    "5 bd Carnot||Le Mans||72000||Léa Martin||06 12 34 56 78",
  ],
  ["fr", "je m'appelle Paul Roy et mon adresse est 2 quai Vert, Genève, Suisse", "2 quai Vert||Genève|||CH|Paul Roy"],
])("in %s, the address in %j", (code, text, row) => {
  expect(inLanguage(code, () => findAddress(text)?.address)).toEqual(fieldsOf(row));
});

test.each([
  ["es", "1 plaza grande"],
  ["es", "quiero un colchón de 1 plaza y media"],
  ["es", "camino de mesa 140, blanco"],
  ["es", "zapatos de calle talla 42"],
  ["es", "añade 2 tazas, 1 tetera, menos de 5000"],
  ["es", "el pedido 10432, dónde está"],
  ["es", "¿hacéis envíos a 28013 Madrid?"],
  ["pt", "2 travessa de vidro, 1 jarra"],
  ["pt", "sapato largo tamanho 40, preto"],
  ["pt", "tênis de rua por 300"],
  ["pt", "qual o frete para 01304-001"],
  ["de", "Silberring 54"],
  ["de", "nimm den Becher weg 2 reichen"],
  ["de", "am Montag 2, 1200 Euro"],
  ["de", "Reifen für die Straße 28"],
  ["de", "Bestellung 10432, wo ist sie"],
  ["de", "Blaue Tasse 2, 1200 Stück"],
  ["fr", "1 place assise"],
  ["fr", "ajoute 2 chemin de table"],
  ["fr", "2 pneus route, 1 pompe"],
  ["fr", "commande 10432, où est-elle"],
])("in %s, there is no address in %j", (code, text) => {
  for (const home of [undefined, "ES", "CH"]) expect(inLanguage(code, () => findAddress(text, home))).toBeNull();
});

test.each([
  ["es", "name", "me llamo María de los Ángeles Ruiz", "María de los Ángeles Ruiz"],
  ["es", "name", "Tazas azules", null],
  ["es", "city", "vale, en Jerez de la Frontera, gracias", "Jerez de la Frontera"],
  ["es", "city", "cuánto cuesta el envío", null],
  ["es", "city", "¿importa", null],
  ["es", "postalCode", "el código postal es 28013", "28013"],
  ["es", "country", "Estados Unidos", "US"],
  ["es", "country", "EE. UU.", "US"],
  ["es", "country", "si", null],
  ["es", "line1", "quita las tazas", null],
  ["pt", "name", "sou a Maria da Silva", "Maria da Silva"],
  ["pt", "name", "quero falar com alguém", null],
  ["pt", "city", "é em São José dos Campos", "São José dos Campos"],
  ["pt", "city", "não sei", null],
  ["pt", "postalCode", "meu cep é 01304-001", "01304-001"],
  ["pt", "country", "na Alemanha", "DE"],
  ["de", "name", "ich heiße Jörg von Weiß", "Jörg von Weiß"],
  ["de", "name", "Blaue Schuhe", null],
  ["de", "city", "in Frankfurt am Main bitte", "Frankfurt am Main"],
  ["de", "city", "Bestellung abbrechen", null],
  ["de", "line1", "An der Kirche 2", "An der Kirche 2"],
  ["de", "country", "die Niederlande", "NL"],
  ["fr", "name", "moi c'est Jeanne d'Arcy", "Jeanne d'Arcy"],
  ["fr", "name", "c'est trop cher", null],
  ["fr", "city", "à Saint-Germain-en-Laye, merci !", "Saint-Germain-en-Laye"],
  ["fr", "city", "j'annule", null],
  ["fr", "phone", "mon portable c'est le 06 12 34 56 78", "06 12 34 56 78"],
  ["fr", "country", "l'Espagne", "ES"],
  ["fr", "country", "aux États-Unis", "US"],
  ["en", "country", "Alemania", null],
] as const)("in %s, as a %s, %j is %j", (code, field, text, value) => {
  expect(inLanguage(code, () => readField(field, text))).toBe(value);
});

test("an answer gives a town with its postcode, and an email, in the buyer's language", () => {
  const asked = { fields: ["email", "city", "postalCode"] as const, country: "DE" };
  const typed = "10115 Berlin und meine Mail ist jan@example.com";
  expect(inLanguage("de", () => readAnswer(typed, { ...asked, fields: [...asked.fields] }))).toEqual({
    city: "Berlin",
    postalCode: "10115",
    country: "DE",
    email: "jan@example.com",
  });
});
