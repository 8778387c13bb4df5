/** The entry of the site. */

import "./app/shell";
import { connectDocument } from "./embed/document";
import { isSite, keepOffline } from "./platform/offline";
import { watchSupport } from "./platform/support";

if (isSite()) watchSupport();
keepOffline();
connectDocument();
