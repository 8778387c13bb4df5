/** The entry of the site. */

import "./app/shell";
import { connectDocument } from "./embed/document";
import { keepOffline } from "./platform/offline";

keepOffline();
connectDocument();
